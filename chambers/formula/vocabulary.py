"""The signs and commands that the engine knows, and the one spelling that it uses for each."""


def words(listing: str) -> frozenset[str]:
    return frozenset(listing.split())


def pairs(listing: str) -> dict[str, str]:
    """Read "key value key value ..." as a table."""
    entries = listing.split()
    return dict(zip(entries[::2], entries[1::2], strict=True))


def _spellings(table: dict[str, str]) -> dict[str, str]:
    return {other: usual for usual, others in table.items() for other in others.split()}


ALIASES = _spellings(
    {
        r"\leq": r"\le \eqslantless \leqslant \leqq",
        r"\geq": r"\ge \geqslant \geqq",
        r"\neq": r"\ne",
        "<": r"\lt",
        ">": r"\gt",
        ":=": r"\coloneqq \coloneq \triangleq \doteq \Coloneqq \colonequals",
        "=:": r"\eqqcolon \eqcolon",
        ":": r"\colon \vcentcolon",
        r"\approx": r"\simeq \approxeq \thickapprox \eqsim",
        r"\sim": r"\thicksim \backsim",
        r"\propto": r"\varpropto",
        r"\to": r"\rightarrow \longrightarrow \rarr \rightsquigarrow \leadsto \hookrightarrow",
        r"\mapsto": r"\longmapsto",
        r"\leftarrow": r"\gets \longleftarrow \larr",
        r"\Rightarrow": r"\implies \Longrightarrow \therefore \Downarrow",
        r"\Leftarrow": r"\because \impliedby \Longleftarrow",
        r"\Leftrightarrow": r"\iff \Longleftrightarrow \Updownarrow",
        r"\leftrightarrow": r"\longleftrightarrow",
        r"\succeq": r"\succcurlyeq",
        r"\preceq": r"\preccurlyeq",
        r"\in": r"\isin",
        r"\perp": r"\Perp \upmodels",
        r"\land": r"\wedge \&",
        r"\lor": r"\vee",
        r"\neg": r"\lnot",
        r"\setminus": r"\backslash \smallsetminus",
        r"\cup": r"\sqcup \uplus",
        r"\cdot": r"\cdotp \centerdot \bullet \sdot",
        r"\bmod": r"\mod",
        "*": r"\ast \star \circledast \bigstar",
        "/": r"\div \slash",
        "|": r"\vert",
        r"\|": r"\Vert \parallel",
        r"\{": r"\lbrace",
        r"\}": r"\rbrace",
        "[": r"\lbrack",
        "]": r"\rbrack",
        "(": r"\lparen",
        ")": r"\rparen",
        "'": r"\prime",
        r"\dots": r"\ldots \cdots \vdots \ddots \dotsc \dotsb \dotsm \dotsi \dotso \hdots \mathellipsis",
        r"\epsilon": r"\varepsilon",
        r"\phi": r"\varphi",
        r"\theta": r"\vartheta",
        r"\rho": r"\varrho",
        r"\pi": r"\varpi",
        r"\sigma": r"\varsigma",
        r"\kappa": r"\varkappa",
        r"\emptyset": r"\varnothing \empty",
        r"\top": r"\intercal",
        r"\diamond": r"\Diamond \diamondsuit \lozenge",
        r"\triangle": r"\bigtriangleup \vartriangle",
        r"\otimes": r"\boxtimes",
        r"\oplus": r"\boxplus \frown",
        r"\odot": r"\boxdot \circledcirc",
        r"\dagger": r"\dag",
        r"\nabla": r"\triangledown \bigtriangledown",
        r"\blacksquare": r"\square \Box \qed \qedsymbol",
        r"\frac": r"\dfrac \tfrac \cfrac",
        r"\binom": r"\dbinom \tbinom",
        r"\hat": r"\widehat",
        r"\tilde": r"\widetilde",
        r"\bar": r"\overline",
        r"\vec": r"\overrightarrow",
        r"\check": r"\widecheck",
        r"\overset": r"\stackrel",
        r"\int": r"\oint \intop \smallint",
        "\\\\": r"\cr \newline",
        "i": r"\imath",
        "j": r"\jmath",
        **{f"\\{name}": f"\\var{name}" for name in words("Gamma Delta Theta Lambda Pi Sigma Phi Psi Omega")},
    }
)

GREEK = pairs(
    r"""\alpha α \beta β \gamma γ \delta δ \epsilon ε \zeta ζ \eta η \theta θ \iota ι \kappa κ \lambda λ
    \mu μ \nu ν \xi ξ \omicron ο \pi π \rho ρ \sigma σ \tau τ \upsilon υ \phi φ \chi χ \psi ψ \omega ω
    \Gamma Γ \Delta Δ \Theta Θ \Lambda Λ \Xi Ξ \Pi Π \Sigma Σ \Upsilon Υ \Phi Φ \Psi Ψ \Omega Ω"""
)
CONSTANTS = pairs(
    r"""\ell ℓ \infty ∞ \emptyset ∅ \top ⊤ \bot ⊥ \dagger † \ddagger ‡ \hbar ℏ \aleph ℵ \blacksquare ∎
    \sharp ♯ \flat ♭ \natural ♮ \diamond ⋄ \triangle △ \checkmark ✓ \complement ∁ \angle ∠ \digamma ϝ \wp ℘
    \triangleleft ◃ \triangleright ▹ \spadesuit ♠ \heartsuit ♡ \clubsuit ♣ \$ $ \% % ? ?"""
)
RELATIONS = pairs(
    r"""= = := ≔ =: ≕ : : < < > > \leq ≤ \geq ≥ \neq ≠ \approx ≈ \equiv ≡ \cong ≅ \asymp ≍ \ll ≪ \gg ≫
    \lesssim ≲ \gtrsim ≳ \in ∈ \notin ∉ \ni ∋ \subset ⊂ \subseteq ⊆ \subsetneq ⊊ \nsubseteq ⊈ \supset ⊃
    \supseteq ⊇ \sim ∼ \nsim ≁ \propto ∝ \leftarrow ← \to → \mapsto ↦ \leftrightarrow ↔ \succ ≻ \succeq ⪰
    \prec ≺ \preceq ⪯ \perp ⟂ \nleq ≰ \ngeq ≱ \nless ≮ \ngtr ≯ \nmid ∤ \models ⊨ \vdash ⊢ \uparrow ↑
    \downarrow ↓ \nearrow ↗ \searrow ↘ += += -= -= \not\approx ≉ \not\equiv ≢ \not\subset ⊄ \not\perp ⟂̸"""
)
IMPLICATIONS = pairs(r"\Rightarrow ⇒ \Leftarrow ⇐ \Leftrightarrow ⇔ \nRightarrow ⇏")
NEGATED = pairs(
    r"""= \neq \in \notin \subseteq \nsubseteq \sim \nsim \leq \nleq \geq \ngeq < \nless > \ngtr \mid \nmid
    \exists \nexists \Rightarrow \nRightarrow \approx \not\approx \equiv \not\equiv \subset \not\subset
    \perp \not\perp"""
)
SET_SIGNS = words(r"\subset \subseteq \subsetneq \nsubseteq \supset \supseteq \cup \cap \setminus")

# How tightly each level binds. Side-by-side factors bind tighter than all of them.
IMPLIES, OR, AND, NOT, RELATION, GIVEN, ADD, MOD, INTERSECT, MULTIPLY, JUXTAPOSE = range(1, 12)
OPERATORS = {
    sign: level
    for level, signs in {
        OR: r"\lor \veebar",
        AND: r"\land",
        GIVEN: r"\mid",
        ADD: r"+ - \pm \mp \cup \setminus \oplus \ominus \|",
        MOD: r"\bmod",
        INTERSECT: r"\cap",
        MULTIPLY: r"\cdot \times * / \odot \circ \otimes \oslash @ \star",
    }.items()
    for sign in signs.split()
}
QUANTIFIERS = pairs(r"\forall ∀ \exists ∃ \nexists ∄ \exists! ∃!")
BIG_OPERATORS = pairs(
    r"""\sum ∑ \prod ∏ \bigcup ⋃ \bigcap ⋂ \bigoplus ⨁ \bigotimes ⨂ \bigodot ⨀ \bigwedge ⋀ \bigvee ⋁
    \coprod ∐ \bigsqcup ⨆"""
)
INTEGRALS = {r"\int": 1, r"\iint": 2, r"\iiint": 3}
OPTIMISERS = words("max min argmax argmin sup inf lim limsup liminf")
GLYPHS = {
    **GREEK,
    **CONSTANTS,
    **RELATIONS,
    **IMPLICATIONS,
    **QUANTIFIERS,
    **BIG_OPERATORS,
    **pairs(
        r"""\lor ∨ \veebar ⊻ \land ∧ \neg ¬ \mid ∣ - − \pm ± \mp ∓ \cup ∪ \setminus ∖ \oplus ⊕ \ominus ⊖ \| ‖
        \cap ∩ \cdot · \times × * ∗ \odot ⊙ \circ ∘ \otimes ⊗ \oslash ⊘ \int ∫ \iint ∬ \iiint ∭ \nabla ∇
        \partial ∂ \dots … ' ′ \langle ⟨ \rangle ⟩ \lfloor ⌊ \rfloor ⌋ \lceil ⌈ \rceil ⌉ \llbracket ⟦
        \rrbracket ⟧ \sqrt √ \div ÷ \triangleq ≜ \doteq ≐ \simeq ≃ \star ⋆ \cdots ⋯ \vdots ⋮ \ddots ⋱"""
    ),
}

# Each accent, with its combining character.
ACCENTS = {
    r"\hat": "\u0302",
    r"\tilde": "\u0303",
    r"\bar": "\u0304",
    r"\breve": "\u0306",
    r"\dot": "\u0307",
    r"\ddot": "\u0308",
    r"\mathring": "\u030a",
    r"\check": "\u030c",
    r"\acute": "\u0301",
    r"\grave": "\u0300",
    r"\underline": "\u0332",
    r"\vec": "\u20d7",
    r"\overleftarrow": "\u20d6",
}
FONTS = _spellings(
    {
        "bold": r"\mathbf \boldsymbol \bm \pmb \bold",
        "cal": r"\mathcal \mathscr",
        "bb": r"\mathbb \Bbb",
        "frak": r"\mathfrak",
        "rm": r"\mathrm \operatorname \mathit",
        "sf": r"\mathsf",
        "tt": r"\mathtt",
        "": r"\mathnormal",
    }
)
FONT_SWITCHES = pairs(r"\bf bold \cal cal \rm rm \it rm \sf sf \tt tt")
TEXT_FONTS = pairs(r"\text rm \textrm rm \textnormal rm \textit rm \textbf bold \textsf sf \texttt tt")
UPRIGHT = words("rm sf tt")

# Commands that stand for a word, as \log does.
WORD_COMMANDS = words(
    """log ln lg exp sin cos tan cot sec csc sinh cosh tanh coth arcsin arccos arctan det dim ker deg gcd
    arg Pr max min sup inf lim limsup liminf argmax argmin Re Im hom"""
)
# Functions that may go without brackets.
BARE_FUNCTIONS = (WORD_COMMANDS - OPTIMISERS) | words(
    "tr Tr trace diag sign sgn rank softmax Softmax sigmoid logit erf Var var vec supp dom ReLU relu logdet"
)

THIN_SPACES = words(r"\, \: \; \> ~ \thinspace \medspace \thickspace \enspace \enskip \space") | {"\\ "}
WIDE_SPACES = words(r"\quad \qquad")
SIZES = frozenset(f"\\{size}{side}" for size in words("big Big bigg Bigg") for side in ("", "l", "r", "m"))
SIZES |= words(r"\left \right \middle")
# What changes only the look. The arguments of the first kind are read; those of the second are not.
WRAPPERS = words(r"\mathop \mathbin \mathrel \mathord \mathopen \mathclose \mathpunct \mathinner \boxed")
WRAPPERS |= words(r"\smash \mathclap \mathllap \mathrlap \cancel \bcancel")
DECORATIONS = words(r"\color \textcolor \phantom \hphantom \vphantom")
IGNORED = words(
    r"""\! \displaystyle \textstyle \scriptstyle \scriptscriptstyle \limits \nolimits \hline \hdashline
    \negthinspace \negmedspace \negthickspace \mathstrut \allowbreak \nobreak"""
)

# How many arguments each command takes.
ARITY = {
    **dict.fromkeys([*ACCENTS, *FONTS, *TEXT_FONTS, *WRAPPERS, *DECORATIONS], 1),
    **dict.fromkeys(words(r"^ _ \sqrt \underbrace \overbrace \substack \pmod \tag \begin \end"), 1),
    **dict.fromkeys(words(r"\xrightarrow \xleftarrow"), 1),
    **dict.fromkeys(words(r"\frac \binom \overset \underset"), 2),
}

MATRICES = {
    **pairs("bmatrix [] pmatrix () Bmatrix {} vmatrix abs Vmatrix norm bsmallmatrix [] psmallmatrix ()"),
    **dict.fromkeys(words("matrix smallmatrix array"), ""),
}
CASES = words("cases dcases rcases numcases")
# Environments that only lay rows out.
LAYOUTS = words(
    """equation displaymath math align aligned alignat alignedat flalign eqnarray IEEEeqnarray gather gathered
    multline multlined split subequations subarray dmath center small footnotesize scriptsize large
    medsize fleqn"""
)
WITH_COLUMNS = words("array subarray alignat alignedat IEEEeqnarray")
