"""Pictures and plots of any letter grid."""
