"""The practice game and the search stepper, for any letter grid."""
