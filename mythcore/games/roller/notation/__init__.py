"""Dice notation: what a roll is made of, and how it is read from text."""
