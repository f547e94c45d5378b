"""The hands of an all-in have the same colours on the TV and on a phone."""

FACE_OFF_COLOURS = (
    *("#8FF0B0", "#FFC94D", "#7CC4FF", "#F58FC0", "#C3A6FF"),
    *("#FF9F68", "#6EDCD2", "#D3E36B", "#F7908F", "#DDE5F0"),
)
"""In the order of `table.face_off`."""
