"""For a teacher: the students' copy of a lesson, grades and feedback, and sheets to print."""

from workbench.classroom.grading import Grade, Grades, grade
from workbench.classroom.handouts import handout
from workbench.classroom.sheets import Sheet, sheet

__all__ = ["Grade", "Grades", "Sheet", "grade", "handout", "sheet"]
