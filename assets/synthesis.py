"""Makes the files in sounds/. Run `python -m assets.synthesis` after changing a recipe."""

import wave
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from assets.sound import FOLDER, Cue

Samples = NDArray[np.float64]
RATE_HZ = 22_050


def _times(seconds: float) -> Samples:
    return np.arange(round(seconds * RATE_HZ), dtype=np.float64) / RATE_HZ


def _envelope(seconds: float, attack_s: float) -> Samples:
    """Rises from silence and dies away to silence, so that neither end clicks."""
    times = _times(seconds)
    return np.asarray(np.minimum(times / attack_s, 1) * np.exp(-4 * times / seconds) * (1 - times / seconds))


def _hiss(seconds: float, centre_hz: float, attack_s: float) -> Samples:
    """Noise about an octave either side of a pitch: card on cloth."""
    count = len(_times(seconds))
    noise = np.random.RandomState(round(centre_hz)).standard_normal(count)
    octaves = np.log2(np.maximum(np.fft.rfftfreq(count, 1 / RATE_HZ), 1) / centre_hz)
    band = np.fft.irfft(np.fft.rfft(noise) * np.exp(-(octaves**2)), count)
    return np.asarray(band / np.abs(band).max() * _envelope(seconds, attack_s))


def _ring(seconds: float, *partials_hz: float, attack_s: float = 0.001) -> Samples:
    """Something struck. Each partial is quieter, and dies sooner, than the one before."""
    times = _times(seconds)
    partials = [
        np.sin(2 * np.pi * pitch * times) * 0.5**index * np.exp(-2 * index * times / seconds)
        for index, pitch in enumerate(partials_hz)
    ]
    return np.asarray(np.sum(partials, axis=0) * _envelope(seconds, attack_s))


def _chime(seconds: float, pitch_hz: float) -> Samples:
    return _ring(seconds, pitch_hz, 2 * pitch_hz, 3 * pitch_hz, attack_s=0.006)


def _clink(pitch_hz: float) -> Samples:
    return _ring(0.05, pitch_hz, 1.58 * pitch_hz, 2.31 * pitch_hz) + _hiss(0.05, 1.3 * pitch_hz, 0.001) * 0.6


def _mix(peak: float, *parts: tuple[float, Samples]) -> Samples:
    """Each part starts at its own second."""
    placed = [np.pad(samples, (round(start_s * RATE_HZ), 0)) for start_s, samples in parts]
    total = np.zeros(max(map(len, placed)))
    for samples in placed:
        total[: len(samples)] += samples
    return np.asarray(total * peak / np.abs(total).max())


def recipes() -> dict[Cue, Samples]:
    knuckle = _ring(0.11, 190, 430, 760) + _hiss(0.11, 800, 0.001) * 0.35
    clinks = ((0, 3100, 1), (0.045, 3550, 0.7), (0.105, 2900, 0.9), (0.14, 3800, 0.5), (0.2, 3300, 0.35))
    return {
        "deal": _mix(0.4, (0, _hiss(0.11, 3600, 0.025)), (0.05, _hiss(0.04, 1300, 0.001) * 0.5)),
        "chips": _mix(0.55, *((start_s, _clink(pitch) * gain) for start_s, pitch, gain in clinks)),
        "knock": _mix(0.75, (0, knuckle), (0.15, knuckle * 0.85)),
        "fold": _mix(0.35, (0, _hiss(0.22, 2200, 0.08)), (0.07, _hiss(0.22, 1100, 0.06))),
        "turn": _mix(0.6, (0, _chime(0.4, 659.3)), (0.12, _chime(0.55, 987.8))),
        "time_low": _mix(0.55, (0, _chime(0.12, 1174.7)), (0.16, _chime(0.12, 1174.7))),
        "blinds_up": _mix(
            0.7, (0, _chime(0.6, 392)), (0.25, _chime(0.6, 523.3)), (0.5, _ring(1, 784, 1568, 2164))
        ),
        "win": _mix(
            0.65,
            *((0.08 * step, _chime(0.75, pitch)) for step, pitch in enumerate((523.3, 659.3, 784, 1046.5))),
        ),
    }


def write_sounds(folder: Path) -> None:
    for cue, samples in recipes().items():
        with wave.open(str(folder / f"{cue}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE_HZ)
            file.writeframes(np.round(samples * 32767).astype("<i2").tobytes())


if __name__ == "__main__":
    write_sounds(FOLDER)
