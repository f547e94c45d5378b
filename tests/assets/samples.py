"""Reading a sound as numbers."""

import wave

import numpy as np


def samples(path):
    with wave.open(str(path)) as file:
        return np.frombuffer(file.readframes(file.getnframes()), "<i2").astype(int)
