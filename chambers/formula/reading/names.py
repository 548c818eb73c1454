"""Tell a word from letters side by side (`lrate` from `QK`), and a name from prose."""

import re
from collections.abc import Collection
from string import ascii_lowercase

from chambers.formula.vocabulary import BARE_FUNCTIONS, GREEK, OPTIMISERS, pairs, words

# Words for quantities: brackets after one of them multiply.
QUANTITIES = frozenset(name[1:] for name in GREEK if name != r"\xi") | words("lr eps wd momentum decay scale")
_SHORT_WORDS = (
    BARE_FUNCTIONS
    | OPTIMISERS
    | (QUANTITIES - {"pi", "nu"})
    | words(
        """KL TP FP FN TN PE MSE MAE SSE RSS TSS FFN MLP RNN GRU CNN GNN IoU AUC TPR FPR PPL NLL BCE ELU RMS
        MAX MIN MAD Err Enc Dec Att Acc Agg Emb Imp
        LN BN FL CE MI IDF TF DCG idf tf pos abs avg std cov Cov len sum mod dist sim acc sg if
        and for not out num div cdf pdf rms"""
    )
)
_INITIALS = words("PP PR AP JS TV SG IS VC IG EI SA GP TD do lp cp")
_LABELS = words("in ff id cls src tgt mlp txt dst fc gt kl pt rgb ctx cnt thr tmp fwd bwd")
_INDICES = re.compile(r"[ijklmnpqrst]+|[a-z]?[ijk]{2,}|(d.)+")

SUCH_THAT = words("s.t s.t. st") | {"s. t.", "such that", "subject to", "subject to:", "so that"}
OTHERWISE = words("otherwise else o.w o/w elsewhere others")
CONDITIONAL = words("if when for whenever")
_CONNECTIVES = (
    CONDITIONAL
    | OTHERWISE
    | words(
        """where with and or then as given is are since by because so thus hence therefore let while i.e
    e.g w.p w.r.t a.s a.e subject such that using until unless but"""
    )
)
# Prose that is really a sign.
SIGNS = {
    **dict.fromkeys(["for all", "for each", "for every", "for any"], r"\forall"),
    **dict.fromkeys(["iff", "if and only if"], r"\Leftrightarrow"),
    **dict.fromkeys(["there exists", "there is"], r"\exists"),
    **pairs(r"implies \Rightarrow mod \bmod or \lor not \neg"),
}
OPTIMISER_SPELLINGS = pairs(
    """minimize min minimise min maximize max maximise max Minimize min Maximize max Argmax argmax
    Argmin argmin ArgMax argmax ArgMin argmin Max max Min min"""
)


def is_connective(text: str) -> bool:
    """Whether this prose joins statements, as "where" does, and so names nothing."""
    text = text.lower()
    return text in SUCH_THAT or text.partition(" ")[0].rstrip(",:.") in _CONNECTIVES


def is_word(letters: str, known: Collection[str], *, in_script: bool, before: str) -> bool:
    """Whether letters typed with no space between them are one name. `before` is the token after them."""
    if letters in known:
        return True
    if all(letter in known for letter in letters) and letters not in BARE_FUNCTIONS | OPTIMISERS:
        return False
    called = before in ("(", r"\left") and letters in _INITIALS
    if letters in _SHORT_WORDS or called or (in_script and letters in _LABELS):
        return True
    if len(letters) < 3 or letters.lower() in ascii_lowercase or _INDICES.fullmatch(letters):
        return False
    if letters.isupper():
        return len(set(letters)) > 3 or in_script or before in ("(", "=", r"\left")
    if len(letters) == 3:
        spoken = re.fullmatch(r"[A-Za-z][aeiou][a-z]|[aeou][a-z]{2}|[a-z]{2}[eo]", letters)
        return bool(spoken) and (in_script or before in ("(", "=", r"\left"))
    return bool(re.search(r"[aeiouy].|[a-z]{2}[aeiou]|[A-Z]{3}|[a-z]{4}", letters))
