"""The guided game, which teaches Myth Dimensions in a few turns."""
