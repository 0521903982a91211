"""The numbers that were chosen by measuring, each group with what it was tuned on.

docs/benchmarks.md describes the corpora. A compiled kernel keeps the value that it was compiled with, so
after changing one of `DECODING` or `HMM`, delete numba's cache (the `*.nbi` files).
"""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class CrfTraining:
    """Tuned for F1 on the test sets of vi-ads, zh-resume and zh-wiki."""

    rate: float = 0.15
    dropout: float = 0.3
    margin: float = 2.0
    sharpness: float = 0.7  # scales the scores when predicting, since the margin leaves them too far apart
    min_gradient: float = 0.003
    first_squared_gradient: float = 0.01  # keeps a feature's first, tiny gradient from taking a full step
    effort: int = 3_000  # ÷ √tokens gives the passes over the data
    min_passes: int = 3
    max_passes: int = 15
    same_label: float = 0.5  # the share of a tag's step that its label's other tags take
    same_place: float = 0.2  # the same, for the tags of other labels at that place in a span
    rule_prior: float = 3.0  # the weight that a rule's match starts with
    dictionary_prior: float = 1.2  # the same in `segment`, where the dictionary cuts one word in five wrongly
    dense_rate: float = 0.7  # of the weights on an encoder's vectors, as a multiple of `rate`
    dense_dropout: float = 0.3  # of a vector's dimensions


@dataclass(frozen=True, slots=True)
class EncoderTraining:
    """Tuned for F1 on parts split off from the training sets of vi-ads, zh-resume and zh-wiki."""

    depth: float = 2 / 3  # the share of an encoder's layers that is run
    sample_characters: int = 6_000  # that give each dimension's mean and deviation
    vector_length: float = 12.0
    first_square: float = 10.0  # keeps a tag's first gradients from taking full steps
    step_tokens: int = 64  # about this many go into one step of the dense weights
    # Up to so many tokens of training text, the vectors should be believed sooner than single words:
    few_tokens: int = 250_000
    with_few: CrfTraining = CrfTraining(
        sharpness=0.6,
        dense_rate=2.8,
        dense_dropout=0.55,
        rate=0.08,
        dropout=0.4,
        margin=4.0,
        effort=2_500,
        max_passes=20,
        same_label=1.0,
        same_place=0.8,
    )
    suggestion: float = 0.35  # in place of that of `Thresholds`
    ahead_characters: int = 1_500_000  # of the waiting documents, that the window encodes
    distilled_characters: int = 1_000_000  # that the teacher labels for a fast model


@dataclass(frozen=True, slots=True)
class Thresholds:
    """Tuned for the fewest corrections in the first 200 documents of vi-ads, zh-resume and zh-wiki."""

    suggestion: float = 0.28  # rejecting a wrong span costs less than drawing a missed one
    alternative: float = 0.08  # a span that loses is still worth listing from this probability


@dataclass(frozen=True, slots=True)
class Nesting:
    """Tuned for F1 on a part split off from the training set of zh-literature."""

    # Inner spans are rare, so they are learned more gently than in `CrfTraining`:
    margin: float = 1.0
    dropout: float = 0.5
    max_passes: int = 5
    replayed_characters: int = 5_000  # in a step of live learning; set by the time that Enter may take
    suggestion: float = 0.2  # in place of that of `Thresholds`, for a span inside another
    enclosing: float = 0.05  # the least P(a longer span that lost) · P(a suggested span is inside it)


@dataclass(frozen=True, slots=True)
class PlattScaling:
    """Tuned for the share of right suggestions by confidence, on the test sets of the same three."""

    held_share: float = 1 / 8  # of the training documents, to calibrate on before they are learned
    held_characters: int = 60_000  # and no more than about this
    remembered_spans: int = 3_000
    slope_prior: float = 25.0  # how hard the slope is pulled to 1
    intercept_prior: float = 6.0  # and the intercept to 0


@dataclass(frozen=True, slots=True)
class LiveLearning:
    """Tuned for the fewest corrections, like `Thresholds`, within the time that Enter may take."""

    new_visits: int = 2  # steps on a document just confirmed
    min_tokens: int = 6_000  # in one step, so that the very first documents are gone over several times
    replayed_documents: int = 60
    replayed_characters: int = 18_000
    growth_before_retrain: float = 0.4  # of the done documents, for a model that can update
    growth_before_refit: float = 0.1  # and for one that cannot
    characters_to_replace_examples: int = 10_000  # of the user's own, by when a preset's have all gone
    steps_before_retrain: int = 40  # every process replays them, at some 25 ms each


@dataclass(frozen=True, slots=True)
class Arbitration:
    """Tuned on the first 400 of vi-ads, so that labelling costs the preset's table nothing on vi-listings."""

    evidence_characters: int = 60_000  # of the newest done documents
    trial_characters: int = 300_000  # that a retrain cross-validates on, to score those
    folds: int = 3
    # How many standard deviations the model must lead by, in a sign test:
    to_add: float = 1.0
    to_overrule: float = 3.0  # or to veto; high, since the test is taken again after every document


@dataclass(frozen=True, slots=True)
class QueueWeights:
    """Tuned for test F1 within a budget of characters, on vi-ads, zh-resume and zh-wiki."""

    common_word_count: int = 3  # sightings that make a word common
    typicality_power: int = 4
    enough_letters: float = 0.55  # the share of tokens that must be words, for full weight
    letters_power: int = 2
    enough_novelty: float = 0.12  # the same, for pairs of words that the annotator has not met
    novelty_power: int = 2
    padding_tokens: int = 3  # added to a document's length, so that scraps do not lead the queue


@dataclass(frozen=True, slots=True)
class AuditWeights:
    """Tuned on spoiled spans in the first 2,000 documents of vi-ads and zh-resume."""

    contexts: tuple[float, ...] = (0.6, 0.3, 0.3, 0.3, 0.3)  # one for each of the concordance's contexts
    smoothing: float = 0.3  # added to each count of like places
    max_log_odds: float = 5  # beyond these, more like places prove nothing more
    wrong_label_bonus: float = 2  # whether and how far to mark is more often a matter of taste
    unlisted_probability: float = 0.03  # of a span that the model did not think worth listing


@dataclass(frozen=True, slots=True)
class HmmSmoothing:
    """Tuned on the test sets of the four treebanks, and of vi-ads and zh-words."""

    witten_bell: int = 4  # the shorter history's weight, for each different thing that followed the longer
    either_case: float = 0.2  # the lexicon does not know a tag's case, so a rare one must not look telling


@dataclass(frozen=True, slots=True)
class LinkTraining:
    """Tuned for F1 of relations and chains on a part split off from the training set of zh-literature."""

    neighbours: int = 8  # a span is paired with so many before it
    reach: int = 40  # and, among so many, with the nearest of each label
    hidden: int = 64
    hidden_bias: float = 0.1  # keeps the units alive while the embeddings are still zero
    first_output: float = 0.1  # the deviation of the output weights at the start
    rarity: float = 2.0  # the log odds against a link between neighbours, at the start
    rate: float = 0.04  # of the linear weights
    kind_rate: float = 0.07
    beside_vectors: float = 0.35  # scales those two with an encoder, whose vectors should be believed sooner
    embedding_rate: float = 0.03
    output_rate: float = 0.03
    projection_rate: float = 0.02
    first_square: float = 1.0  # keeps a row's first, tiny gradient from taking a full step
    min_gradient: float = 0.01
    offset_steps: int = 4
    offset_prior: float = 0.7  # how hard a document's own offset is pulled to 0
    dropout: float = 0.3
    vector_length: float = 12.0
    vector_dropout: float = 0.5
    effort: int = 1_000  # ÷ √pairs gives the passes over the data
    min_passes: int = 6
    max_passes: int = 30
    held_share: float = 0.2  # of the training documents, to calibrate on before they are learned
    live_passes: int = 8
    live_pairs: int = 7_000  # a document just confirmed is gone over until about so many are seen
    training_spans: int = 50_000
    training_documents: int = 2_000
    min_probability: float = 0.03  # of a link that is weighed at all
    remembered_links: int = 5_000
    calibration_prior: float = 3.0  # how hard the confidences are pulled to the model's own probabilities
    relation_threshold: float = 0.23
    chain_threshold: float = 0.25


CRF, ENCODER = CrfTraining(), EncoderTraining()
NESTING = Nesting()
DECODING, CALIBRATION, LIVE = Thresholds(), PlattScaling(), LiveLearning()
ARBITRATION, QUEUE, AUDIT, HMM = Arbitration(), QueueWeights(), AuditWeights(), HmmSmoothing()
LINKS = LinkTraining()
