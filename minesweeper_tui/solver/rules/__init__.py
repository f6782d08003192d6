"""What one number or two prove, with no counting of layouts."""
