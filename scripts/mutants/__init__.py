"""Plants faults in the RTL, and counts those that the regression catches. See docs/planted-faults.md."""
