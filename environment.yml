# conda env create -f environment.yml && conda activate workbench && workbench lab
name: workbench
channels:
  - conda-forge
  - nodefaults
dependencies:
  - python>=3.11
  - anywidget>=0.9.18,<1
  - charset-normalizer>=3.4,<4
  - filelock>=3.15,<5
  - ipython>=7.34,<10
  - ipywidgets>=8.1,<9
  - jupyterlab>=4.3,<5
  - llvmlite>=0.44,<1
  - markupsafe>=3,<4
  - matplotlib-base>=3.9,<4
  - msgspec>=0.19,<1
  - nbformat>=5.9,<6
  - numba>=0.61,<0.63  # later ones have no wheels for an Intel Mac
  - numpy>=2,<3
  - openpyxl>=3.1,<4
  - pandas>=2.2,<4
  - pillow>=11,<13
  - platformdirs>=4.2,<5
  - psutil>=5.9,<8
  # pip can't replace conda's OpenCV, so this bound is the one that pyproject.toml gives an Intel Mac.
  - py-opencv>=4.11,<4.13=headless*
  - python-mss>=10,<11
  - rich>=13.7,<16
  - segno>=1.6,<2
  - tornado>=6.4,<7
  - tqdm>=4.66,<5
  - traitlets>=5.10,<6
  # to_networkx
  - networkx>=3.3,<4
  # Training
  - pytorch-cpu>=2.6,<3
  - onnx>=1.17,<2
  - onnxscript>=0.3,<1
  # Tests
  - hypothesis>=6.100,<7
  - nbclient>=0.10,<1
  - pytest>=8.3,<10
  - pytest-timeout>=2.3,<3
  - pytest-xdist>=3.9,<4
  - pip
  - pip:
      - import-linter>=2.18,<3
      - playwright>=1.48,<2
      - --editable .
