title: Symbols
sections:
  greek: Greek letters
  typefaces: Typefaces
  subscripts: Subscripts
  superscripts: Superscripts
  decorations: Hats, bars, tildes, primes and stars
  equals-signs: The many equals signs
  invisible-multiplication: Invisible multiplication
  algorithm-boxes: Algorithm boxes

greek:
  theta-parameters:
    name: Parameters
    means: all the numbers that a model learns
    say: theta
    latex: [\theta, \phi, \Theta]
    typed: [θ, theta, θ ∈ Θ]
    shapes: [greek]
    looks: [zero with a line through the middle, oval with a horizontal bar, O with a dash inside,
      circle with a line through it, theta in a cost function or a model, 0 with a line through it,
      theta as the argument of a function, theta in a hypothesis or a neural network, egg with a belt,
      theta and phi in a variational autoencoder]
    aka: [model parameters, weights, trainable variables, theta in machine learning, theta, phi]
    explain: |
      One letter stands for every weight and bias in a model, be there two or two billion. Training is the
      search for a good $\theta$. When a paper has two networks, the second one's parameters are usually
      $\phi$ ("phi") or $\psi$ ("psi").
    example: |
      A straight line has a slope and an intercept. Take $\theta = (2, 1)$ and $x = 3$.

      The model predicts $\theta_1 x + \theta_2 = 7$.
    python: |
      theta = [2, 1]
      x = 3
      assert theta[0] * x + theta[1] == 7
    unlike:
      greek-theta: Inside $\sin$ or $\cos$ it is an angle.
      big-o: A capital with a formula in brackets, $\Theta(n^2)$, is a rate of growth.

  learning-rate:
    name: Learning rate
    means: how big a step training takes
    say: eta, or alpha
    latex: [\eta, \alpha, \theta \leftarrow \theta - \eta g]
    typed: [η, lr, θ ← θ − η∇L, 'θ := θ − α']
    shapes: [greek]
    looks: [n with a long tail, n with a long right leg, letter in front of the gradient, funny n,
      alpha in an update rule, curly n in gradient descent, Greek letter like an n, n with a leg hanging down,
      alpha or eta in a weight update, number that multiplies the gradient, eta in backpropagation]
    aka: [step size, eta or alpha in gradient descent, eta, alpha]
    explain: |
      A small positive number that scales each update. Too small and training crawls; too large and it
      overshoots. Papers write it as $\eta$, $\alpha$ or sometimes $\epsilon$, so know it by its place: it
      multiplies the gradient in an update rule.
    example: |
      Take $\theta = 5$, a gradient $g = 4$ and $\eta = 0.25$.

      One step leads to $\theta - \eta g = 4$.
    python: |
      theta, g, eta = 5, 4, 0.25
      assert theta - eta * g == 4
    unlike:
      greek-eta: Outside an update rule, the letter may be noise or anything else that the paper defines.

  epsilon-small:
    name: A tiny number
    means: a small positive constant
    say: epsilon
    latex: [\epsilon, \varepsilon, \epsilon > 0]
    typed: [ε, ϵ, eps, 1/(x + ε), ε > 0]
    shapes: [greek]
    looks: [backwards 3, small curly e, little rounded e added in the denominator, reversed three, curly e,
      epsilon in the denominator of Adam or batch norm, epsilon added to avoid dividing by zero,
      epsilon under a square root, epsilon greater than zero, epsilon in a limit or a proof, small Greek e]
    aka: [epsilon for numerical stability, tolerance, arbitrarily small, epsilon]
    explain: |
      Added under a fraction bar or inside a logarithm, $\epsilon$ keeps the computer from dividing by zero.
      In a theorem, "for every $\epsilon > 0$" means "however small a tolerance you ask for". The two shapes,
      $\epsilon$ and $\varepsilon$, are the same letter.
    example: |
      Take $v = 0$ and $\epsilon = 0.001$.

      Dividing by $v$ would fail, but $\frac{1}{v + \epsilon} = 1000$.
    python: |
      v, epsilon = 0, 0.001
      assert 1 / (v + epsilon) == 1000
    unlike:
      element-of: $\in$ is larger and stands between a thing and a set.
      epsilon-noise: If it is drawn from a distribution, as in $\epsilon \sim \mathcal{N}(0, 1)$, it is noise and need not be small.

  lambda-weight:
    name: Weight of a penalty
    means: how much an extra term of the loss counts
    say: lambda
    latex: [\lambda, L + \lambda R]
    typed: [λ, L + λ||w||^2]
    shapes: [greek]
    looks: [upside down y, letter in front of the penalty term, lambda in ridge or lasso regression,
      lambda in a loss function, lambda before a norm or a sum, lambda in regularisation,
      Greek letter like an upside down y, half life logo, stick figure with two legs, lambda times a norm]
    aka: [regularisation strength, weight decay coefficient, Lagrange multiplier, trade-off hyperparameter,
      lambda]
    explain: |
      When a loss has two parts, $\lambda$ sets the rate of exchange between them. At 0 the second part is
      ignored; the larger it gets, the more that part matters. You choose it, and training leaves it alone.
    example: |
      Take an error $L = 2$, a penalty $R = 30$ and $\lambda = 0.1$.

      The total is $L + \lambda R = 5$.
    python: |
      error, penalty = 2, 30
      lam = 0.1  # lambda is a keyword
      assert error + lam * penalty == 5
    unlike:
      eigenvalue: Beside a matrix, as in $Av = \lambda v$, it is an eigenvalue.

  delta-change:
    name: Change in
    means: the difference between a new value and an old one
    say: delta W
    latex: [\Delta W, \Delta x, \Delta t]
    typed: [Δ, ∆, △, ΔW, Δx, '\Delta w_{ij}', \Delta \theta]
    shapes: [greek]
    looks: [triangle, triangle in front of a letter, triangle pointing up, small pyramid before a variable,
      delta before a variable, triangle before a weight, upright triangle next to a letter,
      capital delta in a weight update, triangle before x or t, fraction with a triangle above and below]
    aka: [capital delta, difference, increment, update, step, delta]
    explain: |
      $\Delta$ joins the letter after it to make one name: $\Delta W$ is "the change in $W$", new minus old.
      Nothing is being multiplied, so you cannot cancel the triangle.
    example: |
      A weight moves from $a = 3$ to $b = 3.5$.

      Its change, $\Delta w$, is $b - a = 0.5$.
    python: |
      old, new = 3, 3.5
      delta_w = new - old
      assert delta_w == 0.5
    unlike:
      gradient: The triangle that points down, $\nabla$, is the gradient.
      simplex: With a superscript and after $\in$, as in $p \in \Delta^{K-1}$, it is a set of probability vectors.
      divergence: In physics-flavoured papers $\Delta f$ can be the Laplacian.

  greek-alpha:
    name: Alpha
    means: 'the Greek a: often a step size or a weight'
    say: alpha (AL-fa)
    latex: [\alpha]
    typed: [α]
    shapes: [greek]
    looks: [fish, curly a, a with crossed tails, fish shaped letter]
    asked: seldom
    explain: |
      The first Greek letter, and the first choice for any adjustable number: a learning rate, a mixing weight
      between 0 and 1, an attention weight or an exponent. Its capital looks like a Latin A, so papers leave
      it alone.
    example: |
      Mix $a = 10$ and $b = 20$ with $\alpha = 0.25$.

      The blend is $\alpha a + (1 - \alpha) b = 17.5$.
    python: |
      alpha, a, b = 0.25, 10, 20
      assert alpha * a + (1 - alpha) * b == 17.5
    unlike:
      proportional: $\propto$ is wider, and stands between two things as an equals sign would.
      learning-rate: In front of a gradient it is the step size.

  greek-beta:
    name: Beta
    means: 'the Greek b: often a decay rate or a coefficient'
    say: beta (BEE-ta)
    latex: [\beta, \beta_1]
    typed: [β, ß]
    shapes: [greek]
    looks: [B with a tail, curly B with a long stem, German sharp s]
    asked: seldom
    explain: |
      In an optimiser, $\beta$ is the share of an old average that is kept. In regression it is a coefficient,
      in batch normalisation a learned shift, in diffusion the noise added at one step, and in preference
      tuning the strength of the tie to a reference model.
    example: |
      Keep $\beta = 0.9$ of an old average $m = 10$, and take the rest from $g = 20$.

      The new average is $\beta m + (1 - \beta) g = 11$.
    python: |
      import math

      beta, m, g = 0.9, 10, 20
      new = beta * m + (1 - beta) * g
      assert math.isclose(new, 11)
    unlike:
      calligraphic: $\mathcal{B}$, with no tail, is a curly capital B and usually a batch.

  greek-gamma:
    name: Gamma
    means: 'the Greek g: often a discount or a scale'
    say: gamma (GAM-a)
    latex: [\gamma, \Gamma]
    typed: [γ, Γ, Γ(n)]
    shapes: [greek]
    looks: [curly y, y with a loop, upside down L, gallows, ribbon]
    aka: [gamma function]
    asked: seldom
    explain: |
      Small $\gamma$ is the discount in reinforcement learning and the learned scale in a normalisation layer.
      Capital $\Gamma$ may name a matrix. With an argument it is usually the gamma function, which extends the
      [factorial](#factorial) beyond whole numbers: $\Gamma(n)$ is the factorial of $n - 1$.
    example: |
      Scale $x = 1.5$ by $\gamma = 2$ and shift it by $\beta = 1$.

      The result is $\gamma x + \beta = 4$.
    python: |
      import math

      gamma, x, beta = 2, 1.5, 1
      assert gamma * x + beta == 4
      assert math.gamma(5) == math.factorial(4)
    unlike:
      discount: Raised to the power of a time step, it shrinks later rewards.

  greek-delta:
    name: Delta
    means: 'the Greek d: a small change, an error or a gap'
    say: delta (DEL-ta)
    latex: [\delta, \Delta]
    typed: [δ]
    shapes: [greek]
    looks: [curly d, o with a squiggle on top, d with a hook, unfinished 8]
    asked: seldom
    explain: |
      D is for difference. Small $\delta$ is a little change, an error, or the small chance that a guarantee
      fails ("with probability at least $1 - \delta$"). Capital $\Delta$ is a triangle, and marks a change of
      any size.
    example: |
      Nudge $x = 3$ by $\delta = 0.1$.

      Its square grows by $(x + \delta)^2 - x^2 = 0.61$.
    python: |
      import math

      x, delta = 3, 0.1
      growth = (x + delta) ** 2 - x**2
      assert math.isclose(growth, 0.61)
    unlike:
      partial-derivative: $\partial$ curls to the left, like a mirrored 6.
      kronecker-delta: With two indices, $\delta_{ij}$, it tests whether they are equal.
      dirac-delta: With an argument, $\delta(x)$, it is a spike.

  greek-epsilon:
    name: Epsilon
    means: 'the Greek short e: something small, or an error'
    say: epsilon (EP-si-lon)
    latex: [\epsilon, \varepsilon]
    typed: [ε, ϵ, ɛ]
    shapes: [greek]
    looks: [backwards 3, curly e, c with a line in the middle]
    asked: seldom
    explain: |
      Epsilon has two printed shapes, and both are the same letter. It nearly always names something small: a
      tolerance, an error, a little noise, the limit on an attack, or the chance of trying a random action.
    example: |
      An image's pixel $x = 0.5$ may be moved by at most $\epsilon = 0.01$.

      It can rise as far as $x + \epsilon = 0.51$.
    python: |
      import math

      x, epsilon = 0.5, 0.01
      assert math.isclose(x + epsilon, 0.51)
    unlike:
      element-of: $\in$ stands between a thing and a set.
      epsilon-small: Added in a denominator, it guards against zero.
      epsilon-noise: Drawn from a distribution, it is noise.

  greek-zeta:
    name: Zeta
    means: 'the Greek z: a spare letter, often a leftover term'
    say: zeta (ZEE-ta)
    latex: [\zeta]
    typed: [ζ]
    shapes: [greek]
    looks: [squiggly z, curly C with a tail, squiggle with one bend]
    asked: seldom
    explain: |
      Authors reach for $\zeta$ when the usual letters are taken. Expect a remainder, an allowance for error
      or some noise, and look for the sentence that defines it.
    example: |
      An estimate $a = 5.2$ misses the truth $b = 5$.

      The leftover is $\zeta = a - b = 0.2$.
    python: |
      import math

      zeta = 5.2 - 5
      assert math.isclose(zeta, 0.2)
    unlike:
      greek-xi: $\xi$ has one more curl.

  greek-eta:
    name: Eta
    means: 'the Greek long e: usually the learning rate'
    say: eta (EE-ta)
    latex: [\eta]
    typed: [η]
    shapes: [greek]
    looks: [n with a long tail, n with a long right leg, funny n, long n]
    asked: seldom
    explain: |
      It looks like an n whose right leg hangs below the line, but it is a vowel. Most often it is the
      learning rate. It can also be a perturbation (a small nudge to an input), or a setting of a
      distribution.
    example: |
      Add a perturbation $\eta = 0.05$ to an input $x = 2$.

      The model now sees $x + \eta = 2.05$.
    python: |
      import math

      x, eta = 2, 0.05
      assert math.isclose(x + eta, 2.05)
    unlike:
      learning-rate: In front of a gradient it is the step size.
      greek-mu: $\mu$ is a u, with its long leg on the left.

  greek-theta:
    name: Theta
    means: 'the Greek th: parameters, or an angle'
    say: theta (THEE-ta)
    latex: [\theta, \vartheta, \Theta]
    typed: [θ, ϑ, Θ]
    shapes: [greek]
    looks: [zero with a line through the middle, circle with a horizontal line, O with a bar inside]
    aka: [angle]
    asked: seldom
    explain: |
      In machine learning $\theta$ is a model's parameters. In geometry, and in rotary position embeddings, it
      is an angle measured in radians, where a half turn is $\pi$. Capital $\Theta$ is often the set of all
      possible parameters.
    example: |
      Take the angle $\theta = 0$.

      Then $\cos \theta = 1$.
    python: |
      import math

      theta = 0
      assert math.cos(theta) == 1
    unlike:
      theta-parameters: Below a function's name, or being updated, it is the parameters.
      greek-phi: In $\phi$ the stroke runs down through the circle.
      empty-set: $\emptyset$ has a slanting stroke that pokes out at both ends.

  greek-iota:
    name: Iota
    means: 'the Greek i: rare, sometimes an inclusion'
    say: iota (eye-OH-ta)
    latex: [\iota]
    typed: [ι]
    shapes: [greek]
    looks: [i without a dot, dotless i, tiny hook]
    asked: seldom
    explain: |
      It is so easily taken for an i that few authors use it. When they do, it is often the function that
      carries a thing unchanged into a larger set, or a logarithmic factor that they want out of the way.
    example: |
      Take the function $\iota(x) = x$.

      It changes nothing: $\iota(3) = 3$.
    python: |
      iota = float  # the integers, inside the reals
      assert iota(3) == 3

  greek-kappa:
    name: Kappa
    means: 'the Greek k: a kernel, or a ratio of scales'
    say: kappa (KAP-a)
    latex: [\kappa]
    typed: [κ, ϰ]
    shapes: [greek]
    looks: [small capital K, short k, curly k]
    aka: [condition number, kernel]
    asked: seldom
    explain: |
      A k without the tall stem. It names a kernel (a function that scores how alike two inputs are), a
      concentration, or a condition number: the ratio of a problem's steepest curvature to its gentlest.
    example: |
      The steepest curvature is $a = 50$ and the gentlest is $b = 2$.

      The condition number is $\kappa = a / b = 25$.
    python: |
      kappa = 50 / 2
      assert kappa == 25

  greek-lambda:
    name: Lambda
    means: 'the Greek l: a weight, a rate or an eigenvalue'
    say: lambda (LAM-da)
    latex: [\lambda, \Lambda]
    typed: [λ, Λ]
    shapes: [greek]
    looks: [upside down y, tent, A without the crossbar, wishbone]
    asked: seldom
    explain: |
      Small $\lambda$ weights a penalty, names an [eigenvalue](#eigenvalue), or gives the rate at which events
      arrive. Capital $\Lambda$ is often a matrix with eigenvalues on its diagonal. Python keeps the word for
      itself, so code says `lam` or `lambda_`.
    example: |
      Requests arrive at $\lambda = 3$ a second, for $t = 20$ seconds.

      Expect $\lambda t = 60$ of them.
    python: |
      lam, t = 3, 20
      assert lam * t == 60
    unlike:
      lambda-weight: Multiplying the second term of a loss, it is that term's weight.
      logical-and: $\land$ stands between two statements.

  greek-mu:
    name: Mu
    means: 'the Greek m: usually a mean'
    say: mu (MYOO)
    latex: [\mu]
    typed: [μ]
    shapes: [greek]
    looks: [u with a tail, u with a long left leg, micro sign, funny u]
    asked: seldom
    explain: |
      M is for mean, and that is its job nine times in ten. Elsewhere it is a momentum, a policy that always
      picks the same action or, in theory papers, a measure: a way of giving sets a size.
    example: |
      Two scores are $a = 4$ and $b = 8$.

      Their mean is $\mu = (a + b) / 2 = 6$.
    python: |
      mu = (4 + 8) / 2
      assert mu == 6
    unlike:
      mu-mean: Beside $\sigma$, it is a mean.

  greek-nu:
    name: Nu
    means: 'the Greek n: a second distribution or a count'
    say: nu (NYOO)
    latex: [\nu]
    typed: [ν]
    shapes: [greek]
    looks: [pointy v, curly v, slanted v]
    aka: [degrees of freedom]
    asked: seldom
    explain: |
      It looks very like an italic $v$, but comes to a sharper point. It often partners $\mu$, as a second
      distribution or a second running average. In statistics it counts degrees of freedom: how many values
      are still free to vary.
    example: |
      A sample has $n = 10$ values, and estimating its mean uses one up.

      That leaves $\nu = n - 1 = 9$ degrees of freedom.
    python: |
      n = 10
      nu = n - 1
      assert nu == 9
    unlike:
      greek-upsilon: $\upsilon$ has a round bottom, and is much rarer.

  greek-xi:
    name: Xi
    means: 'the Greek x: noise, a random draw or slack'
    say: xi (KSY or ZY)
    latex: [\xi, \Xi]
    typed: [ξ, Ξ]
    shapes: [greek]
    looks: [squiggle, squiggly E, curly E with a tail, scribble like a spring, tornado,
      three stacked horizontal bars]
    aka: [slack variable]
    asked: seldom
    explain: |
      The hardest one to write by hand. In optimisation, $\xi$ is whatever is random at one step, such as the
      choice of batch. In a support vector machine it is slack: how far an example falls short of the margin.
    example: |
      An example should score 1, but scores $s = 0.75$.

      Its slack is $\xi = 1 - s = 0.25$.
    python: |
      score = 0.75
      xi = 1 - score
      assert xi == 0.25
    unlike:
      greek-zeta: $\zeta$ has one curl fewer.

  greek-pi:
    name: Pi
    means: 'the Greek p: a constant, a policy or a shuffle'
    say: pi (PIE)
    latex: [\pi, \Pi]
    typed: [π, Π]
    shapes: [greek]
    looks: [little table, two legs with a roof, small stool]
    aka: [permutation, mixture weight, prior, projection]
    asked: seldom
    explain: |
      Besides the circle's constant, $\pi$ stands for many words that start with p: a [policy](#policy), a
      permutation (a reordering), a prior (a belief before the data), the proportions of a mixture. Capital
      $\Pi$ with a set below it often moves a point to the nearest one in that set.
    example: |
      A mixture has the proportions $\pi = (0.2, 0.3, 0.5)$.

      They make a whole: $\pi_1 + \pi_2 + \pi_3 = 1$.
    python: |
      import math

      pi = [0.2, 0.3, 0.5]
      assert math.isclose(sum(pi), 1)
    unlike:
      pi-constant: Bare, and usually just after a 2, it is the number.
      policy: With an action and a state in brackets, it is a policy.
      product: The large $\prod$, with an index below it, multiplies.

  greek-rho:
    name: Rho
    means: 'the Greek r: a correlation, a ratio or a density'
    say: rho (ROE)
    latex: [\rho, \varrho]
    typed: [ρ, ϱ]
    shapes: [greek]
    looks: [curly p, rounded p, p without the corner, funny p]
    aka: [correlation coefficient, spectral radius]
    asked: seldom
    explain: |
      It looks like a p but sounds like an r. It is a correlation between $-1$ and $1$, a decay rate, a ratio
      of two probabilities, or the distribution of states that an agent visits.
    example: |
      Two policies give an action the chances $a = 0.6$ and $b = 0.3$.

      Their ratio is $\rho = a / b = 2$.
    python: |
      rho = 0.6 / 0.3
      assert rho == 2
    unlike:
      probability: A Latin $p$ has a straight stem that starts above its bowl.

  greek-sigma:
    name: Sigma
    means: 'the Greek s: a spread, an activation or a sum'
    say: sigma (SIG-ma)
    latex: [\sigma, \Sigma]
    typed: [σ, ς]
    shapes: [greek]
    looks: [o with a tail on top, sideways 6, circle with a flick, o with a cap]
    aka: [singular value, lowercase sigma]
    asked: seldom
    explain: |
      The busiest letter in the field. Small $\sigma$ is a standard deviation, the sigmoid function, a
      singular value (one of the stretches that a matrix makes) or a reordering. Capital $\Sigma$ is a
      covariance matrix or an alphabet, and its enlarged form is the sign for a sum.
    example: |
      Stretch a draw $z = 1.5$ by a spread of $\sigma = 2$.

      It lands at $\sigma z = 3$.
    python: |
      sigma, z = 2, 1.5
      assert sigma * z == 3
    unlike:
      sigmoid: With an argument in brackets, it is a function.
      sigma-deviation: Squared, or beside $\mu$, it is a spread.
      sum: The large $\sum$, with an index below it, adds.

  greek-tau:
    name: Tau
    means: 'the Greek t: a temperature, a threshold or a trajectory'
    say: tau (rhymes with now)
    latex: [\tau]
    typed: [τ]
    shapes: [greek]
    looks: [small curly T, short t without a top, pi with one leg, little capital T]
    aka: [trajectory, threshold]
    asked: seldom
    explain: |
      T is for temperature, threshold, trajectory and time, and $\tau$ is used for all four. In reinforcement
      learning it is one whole episode of states and actions, or the rate at which a target network follows
      the trained one.
    example: |
      Keep a detection whose score $s = 0.8$ beats the threshold $\tau = 0.5$.

      This one stays, since $s > \tau$.
    python: |
      score, tau = 0.8, 0.5
      assert score > tau
    unlike:
      temperature: Dividing the scores inside a softmax, it is a temperature.

  greek-upsilon:
    name: Upsilon
    means: 'the Greek u: a rarely used spare letter'
    say: upsilon (UP-si-lon)
    latex: [\upsilon, \Upsilon]
    typed: [υ, Υ, ϒ]
    shapes: [greek]
    looks: [round bottomed v, curly Y, palm tree]
    asked: seldom
    explain: |
      It has no customary job, because the small letter looks like $v$ and the capital like $Y$. If a paper
      uses it, the paper must define it.
    example: |
      A paper might set $\upsilon = 3$.

      Then it is a number like any other: $2 \upsilon = 6$.
    python: |
      upsilon = 3
      assert 2 * upsilon == 6
    unlike:
      greek-nu: $\nu$ is pointed at the bottom, and far more common.

  greek-phi:
    name: Phi
    means: 'the Greek f: features, or a second set of parameters'
    say: phi (FIE or FEE)
    latex: [\phi, \varphi, \Phi]
    typed: [φ, ϕ, Φ, ɸ, φ(x)]
    shapes: [greek]
    looks: [circle with a vertical line through it, o with a stick through it, curly loop with a stem]
    aka: [feature map, basis function]
    asked: seldom
    explain: |
      F is for features: $\phi(x)$ is often an input turned into something that a model can use. As a
      subscript it is the parameters of a second network. $\phi$ and $\varphi$ are two shapes of one letter.
    example: |
      Take the feature $\phi(x) = x^2$.

      It forgets the sign: $\phi(-3) = 9$.
    python: |
      def phi(x):
          return x**2

      assert phi(-3) == 9
    unlike:
      empty-set: $\emptyset$ is a zero with a slanting stroke, and is a set.
      normal-cdf: The capital with an argument, $\Phi(x)$, is usually an area under the bell curve.

  greek-chi:
    name: Chi
    means: 'the Greek ch: a test statistic or an indicator'
    say: chi (KY, rhymes with sky)
    latex: [\chi, \chi^2]
    typed: [χ, χ²]
    shapes: [greek]
    looks: [curly x, long x that hangs below the line, wavy x]
    aka: [chi-squared]
    asked: seldom
    explain: |
      It is mostly seen squared, in the name of a distribution, a test and a divergence that all add up
      squared gaps. With a set as its subscript it is that set's [indicator](#indicator).
    example: |
      You expected $b = 10$ heads and saw $a = 14$.

      The heads add $(a - b)^2 / b = 1.6$ to the statistic.
    python: |
      seen, expected = 14, 10
      assert (seen - expected) ** 2 / expected == 1.6
    unlike:
      calligraphic: $\mathcal{X}$ sits on the line, and is the set of all inputs.

  greek-psi:
    name: Psi
    means: 'the Greek ps: one more function or set of parameters'
    say: psi (SIGH or PSIGH)
    latex: [\psi, \Psi]
    typed: [ψ, Ψ]
    shapes: [greek]
    looks: [trident, pitchfork, fork, candelabra, u with a line through it, cactus]
    aka: [digamma]
    asked: seldom
    explain: |
      When $\theta$ and $\phi$ are taken, $\psi$ comes next, as a third set of parameters or a second feature
      map. In Bayesian papers it can be the digamma function: the slope of the logarithm of the [gamma
      function](#greek-gamma).
    example: |
      Take the function $\psi(x) = 2x + 1$.

      Then $\psi(3) = 7$.
    python: |
      def psi(x):
          return 2 * x + 1

      assert psi(3) == 7
    unlike:
      greek-phi: $\phi$ is closed at the top.

  greek-omega:
    name: Omega
    means: 'the Greek long o: a frequency, a penalty or all outcomes'
    say: omega (OH-mig-a)
    latex: [\omega, \Omega]
    typed: [ω, Ω]
    shapes: [greek]
    looks: [curly w, rounded w, horseshoe, horseshoe with feet, ohm sign, headphones]
    aka: [sample space, frequency]
    asked: seldom
    explain: |
      Small $\omega$ is a frequency, a weight, or one outcome of an experiment. Capital $\Omega$ is the set of
      all outcomes, a region of space, or a penalty on a model's complexity.
    example: |
      A wave turns at $\omega = 0.5$ radians a step, for $t = 6$ steps.

      It has turned through $\omega t = 3$ radians.
    python: |
      omega, t = 0.5, 6
      assert omega * t == 3
    unlike:
      big-o: $\Omega(n)$, in a statement about cost, means "grows at least as fast as".

typefaces:
  bold-vector:
    name: Bold small letter
    means: 'a vector: a list of numbers'
    say: bold x, or the vector x
    latex: ['\mathbf{x}', '\boldsymbol{\theta}', '\vec{v}']
    typed: [𝐱, 𝒙, x⃗, '\bm{x}', '\underline{x}', '\vec{x}_i']
    shapes: [typeface, above]
    looks: [bold lowercase letter, thick dark letter, boldface x, letter with an arrow on top,
      underlined letter, line under a letter, bold letter, bold versus italic letter,
      small arrow above a variable, bold symbol, some letters bold and others not, half arrow above a letter,
      right arrow over a variable, bold x or w]
    aka: [vector notation]
    explain: |
      Bold type warns you that the letter holds a whole list. Its entries are single numbers, so they go back
      to thin type: $x_2$ is the second entry of $\mathbf{x}$. Handwriting uses an arrow or an underline
      instead, and many papers use no mark at all.
    example: |
      Take $\mathbf{x} = (4, 7, 1)$.

      Doubling it doubles each entry: $2 \mathbf{x} = (8, 14, 2)$.
    python: |
      import numpy as np

      x = np.array([4, 7, 1])
      assert (2 * x).tolist() == [8, 14, 2]
    unlike:
      bold-matrix: A bold capital is a matrix.

  bold-matrix:
    name: Bold capital
    means: 'a matrix: a table of numbers'
    say: bold W, or the matrix W
    latex: ['\mathbf{W}', '\boldsymbol{\Sigma}']
    typed: [𝐖, 𝐀, 𝐗, 𝑾, '\bm{A}']
    shapes: [typeface]
    looks: [bold uppercase letter, thick capital letter, boldface capital, bold X or W,
      bold capital versus a plain one]
    aka: [matrix notation, tensor]
    explain: |
      A bold capital is a table with rows and columns. $W_{ij}$ is the number in row $i$ and column $j$: the
      row always comes first. Arrays with three or more axes, called tensors, are sometimes set in a
      sans-serif capital.
    example: |
      Take $\mathbf{W} = \begin{bmatrix} 1 & 2 \\ 3 & 4 \end{bmatrix}$.

      Row 2, column 1 holds $W_{2,1} = 3$.
    python: |
      import numpy as np

      W = np.array([[1, 2], [3, 4]])
      assert W[1, 0] == 3  # Python counts from 0
    unlike:
      bold-vector: A bold small letter is a vector.
      blackboard: A hollow capital, such as $\mathbb{R}$, is a set of numbers.

  calligraphic:
    name: Curly capital
    means: 'something big: a set, a loss or a distribution'
    say: curly X, or script X
    latex: ['\mathcal{X}', '\mathcal{F}', '\mathcal{H}']
    typed: [𝒳, 𝒴, ℱ, ℋ, ℬ, 𝒜, 𝒮, '\mathscr{F}', '\mathcal{A}', '\mathcal{C}', '\mathcal{M}', '\mathcal{S}',
      '\mathcal{T}', '\mathcal{Y}', '\mathcal{G}', '\mathscr{A}', '\mathcal{Q}', '\mathcal{V}', '\mathcal{Z}']
    shapes: [typeface]
    looks: [fancy capital letter, curly letter, cursive capital, script font, handwritten looking uppercase,
      swirly letter, fancy H or F, curly X or Y, script capital letter,
      curly capital letter for a set or a space, curly A or S in reinforcement learning,
      curly F in probability, letter in a fancy font, 'curly B, C, G, M or T']
    aka: [calligraphic font, mathcal, input space, hypothesis class]
    explain: |
      Curly type gives a letter a second life as something larger than a number. If $x$ is one input,
      $\mathcal{X}$ is the set of all inputs. $\mathcal{D}$ is usually data, $\mathcal{L}$ a loss and
      $\mathcal{N}$ the normal distribution. A curly and a plain letter are different names.
    example: |
      Let the labels be $\mathcal{Y} = \{0, 1, 2\}$, and take one label $y = 2$.

      It is one of them: $y \in \mathcal{Y}$.
    python: |
      labels = {0, 1, 2}
      y = 2
      assert y in labels
    unlike:
      blackboard: Hollow capitals, such as $\mathbb{R}$, have fixed meanings.
      loss: $\mathcal{L}$ is nearly always the loss.

  blackboard:
    name: Hollow capital
    means: a standard set or operation with a fixed name
    say: blackboard R, or just the letter
    latex: ['\mathbb{R}, \mathbb{E}', '\mathbb{F}']
    typed: [𝔽, 𝕂, 𝕊]
    shapes: [typeface]
    looks: [letter with double lines, hollow letter, outlined capital, double struck font]
    aka: [blackboard bold, mathbb]
    asked: seldom
    explain: |
      The doubled stroke began as a way to write bold in chalk. It is now kept for a few things that every
      paper shares: $\mathbb{R}$ is the real numbers, $\mathbb{N}$ the counting numbers, $\mathbb{E}$ an
      average and $\mathbb{P}$ a probability. Authors seldom define them.
    example: |
      A half is a real number but not a whole one: $0.5 \in \mathbb{R}$ and $0.5 \notin \mathbb{Z}$.
    python: |
      assert not (0.5).is_integer()
    unlike:
      real-numbers: $\mathbb{R}$ is the one that you will meet most.
      expectation: $\mathbb{E}$ is followed by something to average.

  plain-letter:
    name: Just a name
    means: a quantity that the paper defines for itself
    say: the letter itself
    latex: [K]
    typed: [K]
    shapes: [typeface]
    looks: [plain italic letter with no marks]
    aka: [variable name]
    asked: seldom
    explain: |
      Most letters have no fixed meaning, just as a variable's name has none in code. Some have a usual job, but
      any author may give them another. Look for the word "where" just after the equation, or for the letter's
      first use.
    example: |
      One paper's $L$ is a loss. In another it is the number of layers: take $L = 4$.

      With 10 weights in each layer, there are $10 L = 40$ weights.
    python: |
      L = 4

      assert 10 * L == 40

  named-function:
    name: A word as a name
    means: one function or variable whose name has several letters
    say: the word itself
    latex: ['\operatorname{FFN}(x)', '\mathrm{sim}(a, b)']
    typed: [LayerNorm(x), MLP(x)]
    shapes: [typeface, words]
    looks: [upright letters in a formula, word in roman type, non italic text in an equation]
    aka: [operator name, operatorname, mathrm]
    asked: seldom
    explain: |
      Italic letters side by side are multiplied. Upright letters side by side spell one name, as they would
      in code. Some of these names are standard, such as $\log$; the rest are defined somewhere in the paper.
    example: |
      Define $\operatorname{double}(x) = 2x$.

      Then $\operatorname{double}(4) = 8$.
    python: |
      def double(x):
          return 2 * x

      assert double(4) == 8
    unlike:
      times-multiply: In italics, $ab$ is $a$ times $b$.

subscripts:
  subscript-index:
    name: Subscript as an index
    means: one entry of a list, picked by its position
    say: x sub i, or x i
    latex: [x_i, 'W_{ij}', 'x_{i,j}']
    typed: [xᵢ, x₁, 'x[i]', a_n, x_1, 'a_{ij}', 'x_{i_j}', x_i^2, 'T_{ijk}', x_0, 'x_{ij}', \beta_0, w_j]
    shapes: [lowered]
    looks: [small letter below, little number at the bottom right, lowered i after a letter,
      two small letters under a variable, tiny number underneath, subscript i, two subscripts, subscript ij,
      comma in a subscript, underscore after a letter, number just after and below a letter,
      small i or j next to a variable, subscript and an exponent on one letter, subscript of a subscript,
      three subscripts, x sub i, subscript on a weight]
    aka: [subscript, index, element, component, entry, double subscript]
    explain: |
      A subscript is maths for square brackets: $x_i$ is entry $i$ of $x$. Papers usually count from 1 and
      Python from 0, so $x_1$ is `x[0]`. Two subscripts pick a row and then a column, often with no comma
      between them.
    example: |
      Take $x = (4, 7, 1)$.

      Then $x_2 = 7$ and $x_1 + x_3 = 5$.
    python: |
      x = [4, 7, 1]
      assert x[2 - 1] == 7
    unlike:
      subscript-label: A word, or a letter that nothing counts through, is part of the name.
      step-index: In an update rule, $t$ counts steps.

  subscript-label:
    name: Subscript as a label
    means: part of a name, written small and low
    say: d model
    latex: ['d_{\text{model}}', 'p_{\text{data}}', d_k]
    typed: [d_model, x_max, W_out, v_\pi(s)]
    shapes: [lowered]
    looks: [small word below a letter, text in the subscript, lowered word,
      name or abbreviation in a subscript, subscript that is not an index]
    aka: [descriptive subscript]
    explain: |
      There are too few letters to go round, so authors add a tag. $d_{\text{model}}$ is one variable, just as
      `d_model` is, and there is no list called $d$. Upright type is the usual hint. Otherwise, ask whether
      anything ever counts through the subscript.
    example: |
      Take $d_{\text{model}} = 512$ and $h = 8$ heads.

      Each head gets $d_{\text{model}} / h = 64$ numbers.
    python: |
      d_model, h = 512, 8
      assert d_model // h == 64
    unlike:
      subscript-index: An index takes the values 1, 2, 3 and so on.

  step-index:
    name: Step number
    means: the value at one step of a process
    say: theta at step t
    latex: [\theta_t, '\theta^{(t)}', '\theta_{t+1}', 'x_{t-1}']
    typed: [θₜ, θ^(t+1), 'x^{(k+1)}', h_t, 'x^{\langle t \rangle}', 'w^{(k)}', 'x_{k+1}', 'w^{t+1}',
      '\theta^{(0)}', 's_{t+1}', 'h_{t-1}', '\theta^{k}', 'x^{<t>}', a⟨t⟩]
    shapes: [lowered, raised]
    looks: [small t below, t plus one in the subscript, t in brackets above, t minus 1 under a letter,
      superscript t or k in parentheses, superscript in angle brackets, subscript t,
      k in parentheses above a letter in an iteration, t as a superscript in an algorithm,
      old and new values in an update, time index in a recurrent network]
    aka: [time step, iteration number, previous and next value, recurrence]
    explain: |
      A program overwrites a variable, but maths gives each version its own name. $\theta_t$ is the value
      after $t$ steps, $\theta_{t-1}$ the one before and $\theta_0$ the start. If the subscript is needed for
      something else, the step moves upstairs into round or angle brackets.
    example: |
      Start at $m_0 = 8$ and halve at each step: $m_t = m_{t-1} / 2$.

      After two steps, $m_2 = 2$.
    python: |
      m = 8
      for t in (1, 2):
          m = m / 2
      assert m == 2
    unlike:
      power: In $\beta^t$, with no brackets, $t$ is a power.
      example-index: $x^{(i)}$ counts through data, not time.

  ellipsis:
    name: Three dots
    means: and so on, following the pattern
    say: x one up to x n
    latex: ['x_1, \dots, x_n', 1 + 2 + \cdots + n, \vdots, \ddots]
    typed: […, ..., ⋯, ⋮, ⋱, \ldots]
    shapes: [dots]
    looks: [three dots in a row, dot dot dot, vertical dots, diagonal dots in a matrix, dots between commas,
      dots going down, row or column of dots in a matrix, dots in the middle of a sum or a list,
      three vertical dots, dots between the first and last items]
    aka: [ellipsis, et cetera]
    explain: |
      The dots stand for the items that the author trusts you to fill in. The first few show the pattern and
      the last shows where it stops; both ends are included. With nothing after them, the dots go on for ever.
    example: |
      With the gap filled in, $1 + 2 + \dots + 5$ is $1 + 2 + 3 + 4 + 5 = 15$.
    python: |
      assert sum(range(1, 5 + 1)) == 15
    unlike:
      therefore: Three dots in a triangle mean "therefore".

superscripts:
  power:
    name: Power
    means: a number multiplied by itself so many times
    say: x squared; x to the n
    latex: [x^2, x^n, '2^{-3}', 'x^{1/2}']
    typed: [x², x³, xⁿ, x**2, ^, 'A^{-1/2}', 'x^{0.5}', 2^n]
    shapes: [raised]
    looks: [small number at the top right, little raised 2, tiny number above, caret between two numbers,
      fraction in the exponent, small 2 or 3 after a number, half as an exponent, minus a half as a power,
      small number as a superscript]
    aka: [exponent, superscript, squared, cubed, raised to the power, negative exponent]
    explain: |
      $x^3$ is $x \cdot x \cdot x$. A negative power divides instead, a power of one half is a square root,
      and the power 0 gives 1. Powers are worked out before minus signs and products. In Python write `**`,
      because `^` is exclusive or.
    example: |
      $2^3 = 8$, $2^{-1} = 0.5$ and $9^{1/2} = 3$. Mind the sign: $-3^2 = -9$.
    python: |
      assert 2**3 == 8
      assert 2**-1 == 0.5
      assert 9**0.5 == 3
    unlike:
      example-index: Brackets round the superscript, $x^{(2)}$, make it an index.
      superscript-label: A capital or a word up there is usually a label.
      transpose: A raised $T$ or $\top$ flips a matrix.

  example-index:
    name: Example number
    means: one example of a data set, picked by its number
    say: x i, or the i-th example
    latex: ['x^{(i)}', 'y^{(i)}', 'x_j^{(i)}']
    typed: [x⁽ⁱ⁾, x^(i), x^(1), 'x^{(n)}', '(x^{(i)}, y^{(i)})', x_i^j, x^i_j, x^i]
    shapes: [raised, brackets]
    looks: [superscript in parentheses, small i in brackets above, raised number in round brackets,
      exponent in parentheses, both a superscript and a subscript, superscript in brackets, superscript i,
      superscript instead of a subscript, number in parentheses above a letter, power with brackets round it,
      superscript in parentheses that is not a power, index written on top,
      superscript i on x and y in a cost function, bracketed exponent]
    aka: [training example, sample index, i-th data point]
    asked: often
    explain: |
      The brackets say "this is not a power". $x^{(i)}$ is example number $i$, which leaves the subscript free
      to pick a feature: $x_j^{(i)}$ is feature $j$ of example $i$.
    example: |
      Take two examples, $x^{(1)} = (5, 6)$ and $x^{(2)} = (7, 8)$.

      They add up to $x^{(1)} + x^{(2)} = (12, 14)$.
    python: |
      X = [[5, 6], [7, 8]]
      assert X[2 - 1] == [7, 8]
    unlike:
      power: With no brackets, $x^2$ is a square.
      layer-index: With $l$, or on weights, it numbers a layer.
      prime-derivative: On a function, $f^{(n)}$ can be the $n$-th derivative.

  layer-index:
    name: Layer number
    means: the value that belongs to one layer of a network
    say: h at layer l
    latex: ['h^{(l)}', 'a^{[l]}', 'W^{(l+1)}', 'W^{[1]}']
    typed: [h⁽ˡ⁾, 'a^[l]', W^(l), 'a^{l-1}', 'h^{(\ell)}', 'W_{ij}^{(l)}', 'w^l_{jk}', '\Theta^{(2)}',
      'z^{[l](i)}']
    shapes: [raised, brackets]
    looks: [superscript in square brackets, small l in brackets above, raised l on a weight matrix,
      superscript l in a neural network, number in square brackets above a letter,
      l in parentheses as an exponent, superscript on weights and activations]
    aka: [layer superscript, hidden layer]
    explain: |
      A network repeats one recipe, so its weights and outputs carry the layer's number. Layer $l$ takes
      $h^{(l-1)}$ and makes $h^{(l)}$. Some authors use square brackets, and some drop the brackets, which
      makes it look like a power.
    example: |
      Take an input $h^{(0)} = 3$ and a first weight $w^{(1)} = 2$.

      The first layer gives $h^{(1)} = w^{(1)} h^{(0)} = 6$.
    python: |
      w = {1: 2}
      h = {0: 3}
      h[1] = w[1] * h[0]
      assert h[1] == 6
    unlike:
      example-index: With $i$, on data, it numbers an example.

  superscript-label:
    name: Superscript as a label
    means: part of a name, written small and high
    say: W Q
    latex: [W^Q, 'L^{\text{CLIP}}', 'V^{\pi}']
    typed: [W^K, 'x^{old}', Q^π, 'Q^\pi(s, a)', W_i^Q, W^V, W^O, '\theta^{\text{new}}', f^A]
    shapes: [raised]
    looks: [capital letter in the exponent, word written above, raised text after a letter,
      pi as a superscript, superscript that is not a power,
      letters as superscripts that are labels and not exponents, 'Q, K and V above W in attention',
      superscript on a value function, word in the exponent]
    aka: [superscript name, tag]
    explain: |
      When the subscript is busy, a tag goes on top. $W^Q$ is "the weights for the queries", not $W$ to the
      power $Q$. If the raised thing is a word, or could not be a number, read it as part of the name.
      A star, or a letter in brackets, can be such a tag too: it marks one of several related things.
    example: |
      Take two weights, $w^{\text{old}} = 3$ and $w^{\text{new}} = 5$.

      They differ by $w^{\text{new}} - w^{\text{old}} = 2$.
    python: |
      w_old, w_new = 3, 5
      assert w_new - w_old == 2
    unlike:
      power: A number, or a letter that holds one, is a power.
      transpose: A raised $T$ on a matrix is nearly always the transpose.

  scientific-notation:
    name: Powers of ten
    means: a very large or very small number, written briefly
    say: three times ten to the minus four
    latex: ['3 \times 10^{-4}', '10^{-8}']
    typed: [3e-4, 1e-5, 1E6, 10⁻⁸]
    shapes: [raised]
    looks: [e in the middle of a number, number with e minus, times ten to the power]
    aka: [scientific notation, e notation, standard form, order of magnitude]
    asked: seldom
    explain: |
      The power says how many places to move the decimal point: right if it is positive, left if it is
      negative. Code writes `e` for "times ten to the", and that `e` has nothing to do with the
      [exponential](#exponential).
    example: |
      $3 \times 10^{-4} = 0.0003$ and $7 \times 10^{3} = 7000$.
    python: |
      assert 3e-4 == 0.0003
      assert 7e3 == 7000
    unlike:
      exponential: In $e^{-4}$, the letter is a constant and the power is raised.

decorations:
  hat:
    name: Hat
    means: an estimate, a prediction or an adjusted value
    say: y hat
    latex: ['\hat{y}', '\hat{\theta}', '\widehat{f}']
    typed: [ŷ, θ̂, x̂, y_hat, y^, '\hat{\beta}_0', '\hat{y}_i', '\hat{p}(x)', '\hat{\sigma}^2', '\hat{f}(x)']
    shapes: [above]
    looks: [caret over a letter, little roof on top, pointy hat, small upside down v above a variable,
      circumflex, small triangle or arrowhead on top of a letter, hat on a Greek letter, letter with a hat,
      hat, ^ above a letter, chevron above a variable, cap on a letter,
      little arrow pointing up above a letter, accent on top of a letter, pointed accent,
      wedge or angle above a letter, tent or peak on top of a letter, hat in statistics or regression,
      'hat on y, beta or p', letter with a hood, wide hat, cone above a letter, arrowhead above a letter]
    aka: [estimator, predicted value, estimated, unit vector]
    asked: often
    explain: |
      A hat marks the stand-in for the real thing: $y$ is the true label and $\hat{y}$ is the model's guess.
      Some papers use it for a corrected or normalised copy, and in geometry it marks a vector of length 1.
      Either way $\hat{y}$ is a variable of its own.
    example: |
      The truth is $y = 5$ and the prediction is $\hat{y} = 4.5$.

      The error is $y - \hat{y} = 0.5$.
    python: |
      y, y_hat = 5, 4.5
      assert y - y_hat == 0.5
    unlike:
      bar-mean: A flat line is a mean.
      tilde: A wavy line is an altered copy.

  bar-mean:
    name: Bar
    means: the mean of a list
    say: x bar
    latex: ['\bar{x}', '\overline{x}', '\bar{X}_n']
    typed: [x̄, ȳ, x̅, x_bar, '\bar{y}_{i \cdot}', '\overline{X}']
    shapes: [above]
    looks: [line over a letter, horizontal line on top of a variable, dash above x, flat stroke above,
      overline, overbar, macron, letter with a bar, x bar, straight line above a letter, bar in statistics,
      hyphen above a letter, line on top, flat hat, minus sign above a letter, underline but on top,
      line above x or y in statistics, bar with dots in the subscript]
    aka: [sample mean, average, vinculum]
    asked: often
    explain: |
      A bar flattens a list to its average: add up the entries and divide by how many there are. It is the
      mean of the data in hand, while $\mu$ is often the mean of the source that they came from.
    example: |
      Take $x = (1, 3, 8)$.

      Then $\bar{x} = (x_1 + x_2 + x_3) / 3 = 4$.
    python: |
      x = [1, 3, 8]
      x_bar = sum(x) / len(x)
      assert x_bar == 4
    unlike:
      bar-variant: If the paper defines the barred letter, that definition wins.
      complement: Over a set, the bar means everything outside it.
      conjugate-transpose: Over a complex number, it is the conjugate.

  bar-variant:
    name: Bar as a new name
    means: a relative of the plain letter, defined by the paper
    say: alpha bar t
    latex: ['\bar{\alpha}_t', '\bar{\theta}']
    typed: [ᾱ, alpha_bar]
    shapes: [above]
    looks: [line over alpha, bar on a Greek letter, alpha bar in a diffusion model,
      bar above a letter that is not a mean]
    aka: [cumulative product in diffusion, target network]
    explain: |
      A bar does not always average. Diffusion papers write $\bar{\alpha}_t$ for the product of all the
      $\alpha$ values up to step $t$. Elsewhere it marks a slowly updated copy, an upper limit or a gradient.
      Find the line that defines it.
    example: |
      Take $\alpha = (0.9, 0.8)$.

      A diffusion paper has $\bar{\alpha}_2 = \alpha_1 \alpha_2 = 0.72$.
    python: |
      import math
      import numpy as np

      alpha_bar = np.cumprod([0.9, 0.8])
      assert math.isclose(alpha_bar[-1], 0.72)
    unlike:
      bar-mean: On data, with no definition given, it is the mean.

  tilde:
    name: Tilde
    means: an altered, noisy or provisional copy
    say: x tilde (TIL-da)
    latex: ['\tilde{x}', '\widetilde{W}']
    typed: [x̃, ỹ, ã, x_tilde]
    shapes: [above]
    looks: [squiggle over a letter, wavy line on top of a variable, little wave above x, curly line over,
      letter with a tilde, tilde above a letter, tilde, tilde on top, wavy hat, wavy accent,
      tilde on a matrix, letter with an accent like the Spanish n, small sideways s above a letter]
    aka: [twiddle, perturbed, corrupted, candidate]
    explain: |
      $\tilde{x}$ is "$x$, after something was done to it": noise added, entries dropped, or a value proposed
      but not yet accepted. The tilde performs no operation of its own, so the paper has to say what changed.
    example: |
      Take $x = 2$ and some noise $n = 0.3$.

      The noisy copy is $\tilde{x} = x + n = 2.3$.
    python: |
      x, noise = 2, 0.3
      x_tilde = x + noise
      assert x_tilde == 2.3
    unlike:
      sampled-from: Between two things, $\sim$ means "is drawn from".
      hat: A pointed mark is an estimate.

  prime-variant:
    name: Prime
    means: another one of the same kind, often the next
    say: x prime
    latex: [x', s', 'x^{\prime}']
    typed: [x′, s', a', x’, '(s, a, s'')', 'Q(s'', a'')', 'k(x, x'')', '\sum_{s''}']
    shapes: [raised]
    looks: [apostrophe after a letter, tick mark after a variable, small dash at the top right,
      single quote on a variable, letter with a prime, letter with an apostrophe, dash after a letter,
      little mark after a letter, prime on a state in the Bellman equation,
      s prime or a prime in reinforcement learning, comma at the top of a letter,
      prime that is not a derivative]
    aka: [prime, dash, next state]
    explain: |
      When an author needs a second $x$, the cheapest name is $x'$. In reinforcement learning $s$ is this
      state and $s'$ the next. A third would be $x''$.
    example: |
      Take a state $s = 4$ and a move $a = 1$.

      The next state is $s' = s + a = 5$.
    python: |
      s, a = 4, 1
      s_next = s + a
      assert s_next == 5
    unlike:
      prime-derivative: On a function, as in $f'(x)$, it is the derivative.
      transpose: Statisticians write $X'$ for a transposed matrix.

  star-optimal:
    name: Star
    means: the best value, or the true one
    say: theta star
    latex: [\theta^*, 'x^{\star}', 'w^{\ast}', 'Q^*(s, a)']
    typed: [θ*, x*, π*, w∗, v_*, 'q_*(s, a)', f^*, p^*(x), x^\ast]
    shapes: [raised]
    looks: [asterisk after a letter, star at the top right, superscript star, little star above a variable,
      letter with a star, superscript asterisk, star in the exponent, asterisk, star in optimisation,
      star on theta or x, star on a policy or a value function, star as a subscript, asterisk above a letter,
      star next to a variable, snowflake after a letter]
    aka: [optimal, optimum, best, minimiser, solution, x star]
    asked: often
    explain: |
      A star marks the winner: the parameters with the lowest loss, the best policy, or the true value that an
      estimate is chasing. Papers can reason about $\theta^*$ even when nobody can compute it.
    example: |
      The loss $L(w) = (w - 3)^2$ is lowest at $w^* = 3$.

      There, $L(w^*) = 0$.
    python: |
      def loss(w):
          return (w - 3) ** 2

      assert min(range(10), key=loss) == 3
    unlike:
      convolution: Between two things, $*$ is a convolution or a product.
      conjugate-transpose: On a complex matrix, it is the conjugate transpose.

equals-signs:
  equals:
    name: Equals
    means: has the same value as
    say: a equals b
    latex: [a = b]
    typed: ['=', '==']
    shapes: [equals]
    looks: [two horizontal lines, ordinary equals sign]
    aka: [equality, equation]
    asked: seldom
    explain: |
      One sign does three jobs. It can state a fact (Python's `==`), introduce a name (Python's `=`), or pose
      a puzzle: find the $x$ that makes the two sides agree. The words round the formula say which.
    example: |
      $2 + 3 = 5$ states a fact.
    python: |
      assert 2 + 3 == 5
    unlike:
      definition: With a colon or a triangle, it only ever introduces a name.
      assignment: An arrow overwrites.

  definition:
    name: Is defined as
    means: gives a name to what is on the right
    say: a is defined as b
    latex: ['a := b', a \triangleq b, a \equiv b, a \doteq b, 'a \overset{\text{def}}{=} b']
    typed: [':=', ≔, ≜, ≡, ≐, ≝, '=:', \coloneqq, '\stackrel{\Delta}{=}', '=^Δ', '\overset{\triangle}{=}',
      '\hat{=}', '=_{def}', '\overset{d}{=}', '=def', '\dot{=}', \triangle =, f(x) \triangleq x^2,
      'x := x + 1', \buildrel \Delta \over =, '\overset{\Delta}{=}', '\stackrel{.}{=}']
    shapes: [equals]
    looks: [colon equals, colon before an equals sign, equals sign with a triangle above, delta over equals,
      equals with three lines, triple bar, equals with a dot on top, def written over equals,
      equals sign with a hat on top, three horizontal lines, equals with three bars instead of two,
      colon and equals together, equals with something written above, two dots before an equals sign,
      equals followed by a colon, letter d above an equals sign, triangle equals, equals with a caret above,
      three parallel lines, equals with an extra line, small delta or triangle on an equals sign,
      equals sign with a colon, dot over an equals sign, equals sign with dots, three line equals,
      hamburger sign, walrus]
    aka: [by definition, defined to be, identically equal, equivalent]
    asked: often
    explain: |
      There is nothing to prove here: the author is making up a name. The new name goes on the side with the
      colon. All of these spellings do that job, though $\equiv$ can also mean "equal for every input", and
      some algorithms use $:=$ to overwrite a variable. With a $d$ on top, the equals sign can instead say
      that two random things have the same distribution.
    example: |
      Take $y = 5$ and $p = 3$.

      Name the residual $r := y - p$. From now on, $r = 2$.
    python: |
      y, p = 5, 3
      r = y - p
      assert r == 2
    unlike:
      assignment: An update may have the same name on both sides; a definition may not.
      modulo: With "mod" after it, $\equiv$ says that two remainders match.

  approximately:
    name: Approximately equal
    means: is close to
    say: a is approximately b
    latex: [a \approx b, a \simeq b, a \cong b]
    typed: [≈, ≃, ≅, '~=', ≒]
    shapes: [equals]
    looks: [wavy equals sign, squiggly equals, two tildes stacked, double squiggle,
      equals with a tilde on top, two wavy lines, curly equals, tilde above a line, equals sign made of waves,
      wave above a straight line, bacon, one tilde over another, equals with a dot above and a dot below]
    aka: [roughly, about, almost equal, approximation]
    explain: |
      The two sides are near enough for the purpose in hand. The sign does not say how near: it may be
      rounding, an average over a sample, or a small term thrown away. In pure maths, $\cong$ means "has the
      same structure as".
    example: |
      $\frac{1}{3} \approx 0.333$ and $\frac{22}{7} \approx 3.14$.
    python: |
      assert round(22 / 7, 2) == 3.14
    unlike:
      sampled-from: One wave, $\sim$, usually means "is drawn from".
      proportional: $\propto$ allows any constant factor.

  proportional:
    name: Proportional to
    means: equal, once a constant factor is ignored
    say: p is proportional to w
    latex: [p \propto w]
    typed: [∝, p(\theta \mid x) \propto p(x \mid \theta) p(\theta), y \propto x]
    shapes: [equals]
    looks: [infinity sign with an open end, fish between two expressions, unfinished infinity,
      sideways 8 cut off, stretched alpha, broken infinity symbol, looks like alpha but is a relation,
      alpha instead of an equals sign, open infinity in Bayes' rule, half an infinity sign, fish,
      infinity with a piece missing, open ended infinity, alpha between two sides of an equation,
      alpha but different, sideways 8 that is open, sideways ribbon, infinity sign cut in half,
      loop that is open on the right, sign between the posterior and the likelihood times the prior,
      oc joined together, Jesus fish, nearly an infinity sign]
    aka: [varies as, up to a constant, unnormalised]
    asked: often
    explain: |
      $p \propto w$ says that $p$ is $w$ times some number that the author does not care to write. Double $w$
      and $p$ doubles. For probabilities you can always get the number back, because they have to add up to 1.
    example: |
      Let $p$ be proportional to the weights $w = (1, 3)$.

      Dividing by their total gives $p = w / 4 = (0.25, 0.75)$.
    python: |
      import numpy as np

      w = np.array([1, 3])
      p = w / w.sum()
      assert p.tolist() == [0.25, 0.75]
    unlike:
      greek-alpha: $\alpha$ is a letter, and holds a value.
      infinity: $\infty$ is closed at both ends.

  comparison:
    name: Less and greater
    means: says which of two numbers is the smaller
    say: a is less than b; a is at most b
    latex: [a < b, a \leq b, a > b, a \geq b]
    typed: ['<', '>', ≤, ≥, '<=', '>=', ⩽, ⩾]
    shapes: [angles]
    looks: [sideways v, less than sign with a line under it, underlined greater than, crocodile mouth]
    aka: [inequality, less than or equal to, greater than or equal to, at least, at most]
    asked: seldom
    explain: |
      The narrow end points at the smaller number, and a line underneath allows the two to be equal.
      Comparisons chain as they do in Python: $0 \leq p < 1$ makes two claims about $p$.
    example: |
      $2 < 3$ and $3 \leq 3$. Among negative numbers, $-5 < -2$.
    python: |
      p = 0.5
      assert 0 <= p < 1
    unlike:
      much-less: Doubled, it means "much less".
      subset: The rounded $\subseteq$ compares sets.
      positive-definite: The curved $\succeq$ compares matrices.

  not-equal:
    name: Not equal
    means: is different from
    say: i is not equal to j
    latex: [i \neq j]
    typed: [≠, '!=', '=/=', '<>']
    shapes: [equals]
    looks: [equals sign with a slash through it, crossed out equals, line through equals]
    aka: [unequal, differs from]
    asked: seldom
    explain: |
      A stroke through any relation denies it, and this is the commonest case. Under a sum, $j \neq i$ means
      "every $j$ except $i$".
    example: |
      $\frac{1}{3} \neq 0.33$, close as they are.
    python: |
      assert 1 / 3 != 0.33

  much-less:
    name: Much less than
    means: is far smaller than (or, turned round, far larger)
    say: r is much less than d
    latex: [r \ll d, n \gg 1]
    typed: [≪, ≫, '<<', '>>', \lll, \ggg, '<<<', '>>>']
    shapes: [angles]
    looks: [double less than sign, two greater than signs, doubled angle, double chevron, double greater than,
      two angle brackets pointing the same way, two less than signs, two greater than signs in a row,
      two arrowheads, double less than, double arrowhead between numbers, less than sign written twice,
      two sideways Vs, looks like a bit shift, three less than signs, double inequality sign]
    aka: [much greater than, much smaller, negligible]
    asked: often
    explain: |
      The gap is so wide that the small side hardly counts beside the large one. No rule fixes how wide; think
      of a factor of ten or more. It is not a bit shift.
    example: |
      A thin update has rank $r = 8$ in a layer of width $d = 4096$.

      Here $r$ is much less than $d$, by a factor of $d / r = 512$.
    python: |
      r, d = 8, 4096
      assert d / r == 512
    unlike:
      comparison: A single $<$ holds for any gap, however small.

  plus-minus:
    name: Plus or minus
    means: both signs at once, or a margin of error
    say: a plus or minus b
    latex: [a \pm b, a \mp b]
    typed: [±, ∓, +/-, +-]
    shapes: [equals]
    looks: [plus with a line under it, plus sign on top of a minus, underlined plus, plus and minus together,
      minus above a plus, sign between a result and its error]
    aka: [error bar, margin of error, uncertainty]
    explain: |
      In a formula it packs two cases into one line. In a table of results it gives a mean and a spread over
      several runs; the caption should say whether the spread is a standard deviation, a standard error or a
      confidence interval.
    example: |
      A score of $90 \pm 2$ spans from $90 - 2 = 88$ to $90 + 2 = 92$.
    python: |
      mean, spread = 90, 2
      assert (mean - spread, mean + spread) == (88, 92)

invisible-multiplication:
  times-multiply:
    name: Multiplication
    means: one number times another
    say: a times b
    latex: [a \cdot b, a \times b, ab]
    typed: [×, ·, ⋅, 2*3, 2 × 3]
    shapes: [dots]
    looks: [dot between two numbers, centred dot, raised dot in the middle, cross between numbers,
      letters next to each other with no sign, x between two numbers or matrices, floating dot,
      dot versus cross, filled dot]
    aka: [times, multiply, juxtaposition, implicit multiplication]
    explain: |
      Maths has three ways to write `*`: a dot, a cross, and nothing at all. Two letters side by side are
      multiplied, and so is a number next to a bracket. Multiplying comes before adding, as in code.
    example: |
      Take $a = 2$ and $b = 5$.

      Then $ab = 10$ and $3(a + b) = 21$.
    python: |
      a, b = 2, 5
      assert 3 * (a + b) == 21
    unlike:
      dot-product: Between two vectors, the dot multiplies and then adds.
      cartesian-product: Between two sets, the cross makes pairs.

  fraction:
    name: Fraction
    means: the top divided by the bottom
    say: a over b
    latex: ['\frac{a}{b}', a / b, a \div b]
    typed: [÷, ½, 1/n]
    shapes: [bars]
    looks: [one thing above another with a line between, forward slash, line with a dot above and below]
    aka: [division, divided by, numerator, denominator, ratio]
    asked: seldom
    explain: |
      The bar divides, and it also acts as brackets round the whole top and the whole bottom. Put those
      brackets back when you code it. A factor of $\frac{1}{n}$ in front of something divides it by $n$.
    example: |
      $\frac{2 + 4}{1 + 2} = 2$, but $2 + 4 / 1 + 2 = 8$.
    python: |
      assert (2 + 4) / (1 + 2) == 2
    unlike:
      binomial: Two numbers stacked in brackets, with no bar, count choices.
      derivative: $\frac{dy}{dx}$ is a slope, and its two $d$s do not cancel.

algorithm-boxes:
  assignment:
    name: Gets
    means: overwrite the left side with the right
    say: t gets t plus one
    latex: [t \leftarrow t + 1, \theta \gets \theta - g]
    typed: [←, '<-', ⟵, w \leftarrow w - \alpha g, i \leftarrow 1, 'Q(s, a) \leftarrow r']
    shapes: [arrows]
    looks: [arrow pointing left, left arrow in pseudocode, backwards arrow,
      left pointing arrow in an algorithm, arrow instead of an equals sign, arrow in an update rule,
      arrow pointing at a variable, arrow in an algorithm, less than sign and a dash,
      arrow from right to left]
    aka: [assignment, update, becomes, is set to]
    explain: |
      This is Python's `=`. Work out the right side with the old values, then store the result under the name
      on the left. Algorithm boxes use an arrow because an equals sign would claim that $t$ and $t + 1$ are
      the same number.
    example: |
      Suppose that $t = 4$.

      The line then stores $t + 1 = 5$ as the new $t$.
    python: |
      t = 4
      t = t + 1
      assert t == 5
    unlike:
      definition: A definition holds for good.
      tends-to: An arrow to the right means "approaches".

entry-only:
  fraktur:
    name: Gothic letter
    means: one more typeface, for when the others are used up
    say: fraktur X
    latex: ['\mathfrak{X}', '\mathfrak{R}', '\mathfrak{g}']
    typed: [𝔛, 𝔤, 𝔖]
    shapes: [typeface]
    looks: [gothic letter, old German font, blackletter, spiky medieval capital, German capital letter,
      ornate angular letter]
    aka: [fraktur, mathfrak]
    asked: seldom
    explain: |
      A paper that already has $x$, $X$ and $\mathcal{X}$ may call a still larger thing $\mathfrak{X}$.
      Learning theory uses $\mathfrak{R}$ for Rademacher complexity, a measure of how well a family of models
      can fit pure noise. The hard part is telling which letter it is; after that it is a name like any other.
    example: |
      Let all the possible items be $\mathfrak{X} = \{1, 2, 3\}$.

      One input is a set of them: $\{1, 3\} \subseteq \mathfrak{X}$.
    python: |
      universe = {1, 2, 3}
      assert {1, 3} <= universe
    unlike:
      calligraphic: Curly capitals are rounded, like handwriting.

  underbrace:
    name: Labelled brace
    means: a comment on one part of a formula
    say: read the part, then its label
    latex: ['\underbrace{a + b}_{\text{label}}', '\overbrace{a + b}^{\text{label}}']
    typed: [⏟, ⏞]
    shapes: [brackets]
    looks: [curly bracket underneath, horizontal brace under part of an equation,
      sideways brace with text below]
    aka: [underbrace, overbrace, annotation]
    asked: seldom
    explain: |
      The brace is a code comment. It names a piece so that the text can talk about it, and changes no value.
      Read the labels first: they are the author's own summary of the formula.
    example: |
      $\underbrace{2 \cdot 3}_{\text{fit}} + \underbrace{4}_{\text{penalty}} = 10$.
    python: |
      fit = 2 * 3
      penalty = 4
      assert fit + penalty == 10

  modulo:
    name: Modulo
    means: the remainder after dividing
    say: t mod three
    latex: [t \bmod 3, 'a \equiv b \pmod{n}']
    typed: [mod, '%', a % b, a ≡ b (mod n)]
    shapes: [words]
    looks: [percent sign between numbers, mod in brackets after three lines]
    aka: [remainder, modulus, congruent, clock arithmetic]
    asked: seldom
    explain: |
      $t \bmod 3$ is what is left of $t$ when you have taken out every whole 3, so it cycles through 0, 1, 2.
      Papers use it for "every third step". The form with three lines says that $a$ and $b$ leave the same
      remainder.
    example: |
      $7 \bmod 3 = 1$ and $9 \bmod 3 = 0$.
    python: |
      assert 7 % 3 == 1
    unlike:
      absolute-value: '"The modulus of $x$" is its size, $|x|$.'

  therefore:
    name: Therefore
    means: what follows is a conclusion
    say: therefore
    latex: [\therefore, \because]
    typed: [∴, ∵]
    shapes: [dots]
    looks: [three dots in a triangle, pyramid of dots, upside down triangle of three dots,
      three dots arranged as a triangle, three dots like a pawnbroker's sign]
    aka: [hence, because]
    asked: seldom
    explain: |
      Three dots with one on top mean "therefore"; turned over, they mean "because". They belong to
      blackboards and lecture notes. Papers tend to use the words.
    example: |
      Suppose that $x = 3$.

      $\therefore$ doubling it gives $2x = 6$.
    python: |
      x = 3
      assert 2 * x == 6
    unlike:
      implies: An implication does not claim that its first half is true.
