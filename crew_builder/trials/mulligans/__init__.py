"""Whether to keep an opening hand: the advice, its reason, playing the hand out, and the trainer."""
