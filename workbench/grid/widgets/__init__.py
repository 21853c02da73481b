"""The interactive board and the search stepper, for any letter grid."""
