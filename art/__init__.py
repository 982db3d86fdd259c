"""The code that draws the Masterpieces deck. It is not shipped; its output is."""
