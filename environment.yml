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
  - ipywidgets>=8.1,<9
  - jupyterlab>=4.3,<5
  - markupsafe>=3,<4
  - matplotlib-base>=3.9,<4
  - msgspec>=0.19,<1
  - nbformat>=5.9,<6
  - networkx>=3.3,<4
  - numba>=0.61,<1
  - numpy>=2,<3
  - openpyxl>=3.1,<4
  - pandas>=2.2,<4
  - pillow>=11,<13
  - platformdirs>=4.2,<5
  - psutil>=5.9,<8
  - py-opencv>=4.11,<6=headless*
  - python-mss>=10,<11
  - rich>=13.7,<16
  - segno>=1.6,<2
  - tornado>=6.4,<7
  - tqdm>=4.66,<5
  # Training
  - pytorch-cpu>=2.6,<3
  - onnx>=1.17,<2
  - onnxscript>=0.3,<1
  # Tests
  - hypothesis>=6.100,<7
  - nbclient>=0.10,<1
  - pytest>=8.3,<10
  - pytest-timeout>=2.3,<3
  - pytest-xdist>=3.6,<4
  - pip
  - pip:
      - import-linter>=2.18,<3
      - playwright>=1.48,<2
      - --editable .
