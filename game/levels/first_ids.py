"""The ids that were built in from the start, so that no player's own file can have one. Never add to them."""

FIRST_RUN = (
    "first-light", "star-trail", "peg-garden", "bumper-alley", "bank-shot", "jackpot", "thin-ice", "snowdrift",
    "crosswind", "the-pass", "two-slopes", "blizzard", "gravity-well", "wormhole", "black-hole", "orbit",
    "asteroid-belt", "supernova",
)  # fmt: skip
FIRST_LEVELS = (
    "pop-to-three", "pop-to-six", "pop-the-dots", "first-bus", "pop-the-number", "picnic", "first-race", "big-picnic",
    "race-to-twenty", "which-is-more", "which-is-less", "more-or-less", "little-bus", "pop-the-total",
    "two-dice-race", "full-bus", "twins", "double-pop", "big-twins", "nearly-twins", "fuel-five", "little-box",
    "fuel-ten", "shut-the-box", "friends-of-ten", "hop-home", "little-cup", "how-many-more", "magic-cup",
    "long-way-home", "double-decker", "pop-to-twenty", "teen-rockets", "big-cup", "three-stops", "little-pig",
    "five-dice-pop", "big-box", "greedy-pig", "build-it", "biggest-train", "smallest-train", "hundreds-train",
    "nearest-train", "first-garden", "flower-garden", "fair-shares", "times-pop", "hidden-factor", "grand-garden",
    "gold-and-silver", "fill-the-chest", "triple-treasure", "captains-hoard", "first-arrows", "sharp-arrows",
    "every-die", "bullseye",
)  # fmt: skip
