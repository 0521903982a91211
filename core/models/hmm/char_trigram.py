"""A generative trigram model over (character, BMES tag) pairs.

P(c3, t3 | c1, t1, c2, t2) is the tag's probability times the character's. Each backs off to the last pair
alone, and then to TnT over the tags, so a pair that was never seen stays possible.
"""

from spanloom.core.models.hmm.tnt import Tnt
from spanloom.core.setup import Setup


class CharTrigram(Tnt):
    @classmethod
    def reads_history(cls, setup: Setup) -> bool:
        return True
