"""A module for each folder of resources/sounds. Its sounds() gives {name: (peak, signal)}."""
