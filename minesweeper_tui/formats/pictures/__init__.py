"""Screenshots of a board. Pillow and NumPy are imported only once there is a picture to read."""
