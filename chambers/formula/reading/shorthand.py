"""Macros that need no definition: LaTeX's own layout commands, and the usual shorthand of ML papers."""

import re
from functools import lru_cache

from chambers.formula.vocabulary import GREEK, pairs, words

# Commands from LaTeX and its packages, put in terms that both the parser and KaTeX know.
STANDARD = {
    **dict.fromkeys(
        words(
            r"""\nonumber \notag \small \footnotesize \scriptsize \tiny \normalsize \large \Large \LARGE \huge
            \Huge \centering \noindent \xspace \relax \protect \displaybreak \allowdisplaybreaks \qedhere
            \hfill \unboldmath \strut \par \theequation \/ \- \@ \smallskip \medskip \bigskip \sc
            \MoveEqLeft \IEEEnonumber \IEEEyesnumber \IEEEyessubnumber
            \mathclose \mathopen \em \upshape \normalfont
            \selectfont \begingroup \endgroup \hfil \bfseries \itshape \scshape \rmfamily
            \ignorespaces \ignorespacesafterend \unskip \leavevmode \nopagebreak"""
        ),
        (0, ""),
    ),
    **dict.fromkeys(
        words(
            r"""\label \eqlabel \eqnlabel \vspace \footnote \cite \citep \citet \stepcounter \index \noalign
            \cline \tikzmark"""
        ),
        (1, ""),
    ),
    **dict.fromkeys(words(r"\addtocounter \setcounter \setlength \fontsize \rule"), (2, "")),
    **dict.fromkeys(words(r"\ref \eqref \cref \Cref \autoref"), (1, r"\text{(ref.)}")),
    **dict.fromkeys(
        words(r"\ensuremath \mathsmaller \mathlarger \lefteqn \shoveleft \shoveright \Aboxed"), (1, "#1")
    ),
    **dict.fromkeys(words(r"\rlap \llap \hl \uline \xcancel \bbox \textcircled \vcenter"), (1, "#1")),
    **dict.fromkeys(words(r"\cancelto \mathcolor \adjustbox \tikzmarknode"), (2, "#2")),
    **dict.fromkeys(words(r"\scalebox \raisebox \parbox \colorbox \href \class \cssId"), (2, "#2")),
    **dict.fromkeys(words(r"\nicefrac \sfrac"), (2, r"\frac{#1}{#2}")),
    **dict.fromkeys(words(r"\intertext \shortintertext"), (1, r"\\ \text{#1} \\")),
    **dict.fromkeys(words(r"\resizebox \multicolumn \fcolorbox"), (3, "#3")),
    r"\mathchoice": (4, "#1"),
    r"\ensurestackMath": (1, "#1"),
    r"\stackon": (2, r"\overset{#2}{#1}"),
    r"\stackunder": (2, r"\underset{#2}{#1}"),
    **{
        name: (0, meaning)
        for name, meaning in pairs(
            r"""\mathds \mathbb \mathbbm \mathbb \mathbbold \mathbb \vmathbb \mathbb \mathbold \boldsymbol
            \mathbfit \boldsymbol \symbf \boldsymbol \mathup \mathrm \mathpzc \mathcal \mathsfit \mathsf
            \mbox \text \hbox \text \textup \text \textsc \text \textmd \text \textsl \textit \emph \textit
            \fbox \text \mleft \left \mright \right \operatornamewithlimits \operatorname* \textdegree ^\circ
            \degree ^\circ \overbar \overline \widebar \overline \underbracket \underbrace \sp ^ \sb _
            \overbracket \overbrace \textunderscore \_ \bigtimes \prod \lvvert \lVert \rvvert \rVert
            \lessapprox \lesssim \gtrapprox \gtrsim \lneq < \gneq > \doteqdot \doteq
            \arrowvert | \Arrowvert \| \mathbfcal \mathcal \mathbfscr \mathcal \mathbcal \mathcal"""
        ).items()
    },
    **{f"\\{name.title()}": (0, f"\\{name}") for name in words("hat tilde bar vec dot ddot check breve")},
    **{f"\\up{name[1:]}": (0, name) for name in GREEK if name[1].islower()},
}

USUAL = {
    **{
        name: (0, meaning)
        for name, meaning in pairs(
            r"""\E \mathbb{E} \EE \mathbb{E} \Ex \mathbb{E} \expect \mathbb{E} \Expect \mathbb{E}
            \R \mathbb{R} \RR \mathbb{R} \reals \mathbb{R} \Reals \mathbb{R} \real \mathbb{R} \Real \mathbb{R}
            \N \mathbb{N} \NN \mathbb{N} \Z \mathbb{Z} \ZZ \mathbb{Z} \Q \mathbb{Q} \C \mathbb{C}
            \P \mathbb{P} \PP \mathbb{P} \Prob \mathbb{P} \prob \mathbb{P} \KL D_{\mathrm{KL}}
            \kl D_{\mathrm{KL}} \DKL D_{\mathrm{KL}} \Ls \mathcal{L} \loss \mathcal{L} \Loss \mathcal{L}
            \data \mathcal{D} \train \mathcal{D} \normal \mathcal{N} \Normal \mathcal{N} \gauss \mathcal{N}
            \eps \epsilon \veps \epsilon \lr \alpha \reg \lambda \sigmoid \sigma \grad \nabla \del \partial
            \T \top \trans ^\top \transpose ^\top \tran ^\top \inv ^{-1} \given \mid \defeq := \eqdef :=
            \1 \mathbf{1} \one \mathbf{1} \ones \mathbf{1} \vone \mathbf{1} \vzero \mathbf{0} \ind \mathbb{1}
            \bone \mathbf{1} \bzero \mathbf{0} \indicator \mathbb{1} \indep \perp \independent \perp
            \iid \overset{\text{iid}}{\sim} \half \frac{1}{2} \dd \mathrm{d} \diff \mathrm{d} \ud \mathrm{d}
            \pdata p_{\text{data}} \pmodel p_{\text{model}} \ptrain \hat{p}_{\text{data}} \bigO \mathcal{O}
            \st \text{s.t.} \yhat \hat{y} \xhat \hat{x} \mat \mathbf \vect \mathbf \mbf \mathbf
            \bs \boldsymbol \mc \mathcal \mb \mathbf \mbb \mathbb \infin \infty
            \bigCI \perp \ci \perp \CI \perp"""
        ).items()
    },
    **{
        f"\\{name}": (0, f"\\operatorname{{{name}}}")
        for name in words(
            """softmax softplus relu ReLU sign sgn Tr tr trace diag rank Var var Cov cov Corr clip logit erf
            supp dom prox proj sg Bernoulli Bern Cat Unif Uniform Beta Dir MLP concat logsumexp"""
        )
    },
    **dict.fromkeys(words(r"\norm \Norm"), (1, r"\left\| #1 \right\|")),
    **dict.fromkeys(words(r"\inner \iprod \ip \dotp \innerprod"), (2, r"\langle #1, #2 \rangle")),
    **dict.fromkeys(words(r"\pdv \pd \pderiv"), (2, r"\frac{\partial #1}{\partial #2}")),
    r"\dv": (2, r"\frac{d #1}{d #2}"),
    r"\abs": (1, r"\left| #1 \right|"),
    r"\floor": (1, r"\lfloor #1 \rfloor"),
    r"\ceil": (1, r"\lceil #1 \rceil"),
    r"\braket": (1, r"\langle #1 \rangle"),
    r"\Set": (1, r"\{ #1 \}"),
    r"\set": (1, r"\{ #1 \}"),
    r"\paren": (1, r"\left( #1 \right)"),
}

_GREEK = "|".join(name[1:] for name in GREEK)
# Families in which a prefix or suffix names the font: \vx, \mW, \gD, \Xcal, \btheta.
_FAMILIES = [
    (rf"(?:v|rv|b|bf|bm|m)({_GREEK})", r"\boldsymbol{\%s}"),
    (r"(?:v|rv)([a-z])|(?:m|rm|t)([A-Z])|(?:bf|bm)([A-Za-z])|b([A-Zac-eg-ln-z])", r"\mathbf{%s}"),
    (r"(?:g|c|cal|mc)([A-Z])|([A-Z])cal", r"\mathcal{%s}"),
    (r"(?:s|bb)([A-Z])|([A-Z])bb", r"\mathbb{%s}"),
    (r"(?:ev|erv)([a-z])|em([A-Z])", "{%s}"),
]


@lru_cache(maxsize=1024)
def usual_meaning(command: str) -> tuple[int, str] | None:
    """What papers most often define this macro to be: its number of arguments and its body."""
    if command in GREEK:
        return None
    if command in USUAL:
        return USUAL[command]
    for pattern, body in _FAMILIES:
        if match := re.fullmatch(pattern, command[1:]):
            return 0, body % match[match.lastindex or 0]
    return None


def lone_letter(command: str) -> tuple[int, str] | None:
    r"""`\x` is an x in some typeface, unless it has an argument. `\n`, `\r` and `\t` may be a program's."""
    return (0, command[1]) if re.fullmatch(r"\\[A-Za-mo-qsu-z]", command) else None
