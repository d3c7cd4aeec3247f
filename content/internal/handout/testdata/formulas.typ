// formulas.md for Typst, in the same font, to lay beside our page: typst compile formulas.typ
#set text(size: 10.5pt)
#show math.equation: set text(font: "DejaVu Math TeX Gyre")

$ x = (-b plus.minus sqrt(b^2 - 4a c))/(2a) $
$ sum_(k=1)^n k^2 = (n(n+1)(2n+1))/6 $
$ (a+b)^n = sum_(k=0)^n binom(n,k) a^(n-k) b^k $
$ integral_0^oo e^(-x^2) thin d x = sqrt(pi)/2 $
$ lim_(n->oo) (1+1/n)^n = e $
$ a^(p-1) equiv 1 quad (mod p) $
$ root(n, x_1 x_2 dots.c x_n) <= (x_1 + dots.c + x_n)/n $
$ |x| = cases(x quad & "if " x >= 0, -x quad & "otherwise") $
$ det mat(a,b;c,d) = a d - b c $
$ (x+1)^2 &= (x+1)(x+1) \ &= x^2+2x+1 $
$ phi = 1 + 1/display(1 + 1/display(1+dots.c)) $
$ f'(x) = lim_(h->0) (f(x+h)-f(x))/h $
$ NN subset RR, space cal(P)(A), space frak(g), space upright(bold(v)), space upright(sans(T)) $
$ hat(x), space macron(y), space arrow(v), space dot(a), space tilde(n), space hat(A B C), space arrow(A B), space overline(z+w) $
$ underbrace(1+1+dots.c+1, n "times") = overbrace(a+b, n) $
$ (sum_i a_i b_i)^2 <= sum_i a_i^2 sum_i b_i^2 $
$ product_(p "prime") 1/(1-p^(-s)) = zeta(s) $
$ floor(n/2) + ceil(n/2) = n $
$ sin^2 theta + cos^2 theta = 1, quad angle A B C = 90 degree $
$ sqrt(1+sqrt(2+sqrt(3+sqrt(x/y)))) $
$ {x in QQ mid(|) x^2/2 < 1} != emptyset $
$ mat(delim:"[", a_11, dots.c, a_(1n); dots.v, dots.down, dots.v; a_(m 1), dots.c, a_(m n)) $
$ forall epsilon > 0 space exists delta : |x| < delta ==> |f(x)| < epsilon $
$ s = plus.o.big_(i in H) i, quad 2^(2^n)+1, quad x_(i_j)^2 $
$ H = -sum_i p_i log_2 p_i $
$ sum_(d divides n \ d < n) d = n, quad gcd(a,b) divides.not c $
$ lr(x^3/3 |)_0^1 = 1/3 $
$ A stretch(->)^"flip" B =^? (cancel(3) x)/cancel(3) $
$ mat(delim:#none, augment:#(hline:1,vline:1), plus.o,0,1;0,0,1;1,1,0) $
$ lr(( lr((a), size:#120%) ), size:#180%), quad norm(u/v), quad integral.double_D integral.cont_C chevron.l u, v chevron.r $
