"""Vietnamese places: the units of government, their names in an ad, and the address that they add up to."""
