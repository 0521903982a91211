"""From each token's scores to spans: tag sets, forward-backward, Viterbi and calibration."""
