"""Pictures, tables and plots of any letter grid."""
