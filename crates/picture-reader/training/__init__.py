"""Trains the network of the picture reader. Run it with scripts/train-picture-reader."""
