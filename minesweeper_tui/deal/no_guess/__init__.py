"""Dealing a board that logic alone can finish."""
