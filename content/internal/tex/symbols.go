package tex

import (
	"strings"
	"sync"
	"unicode/utf8"

	"printkit/internal/doc"
)

// symbol is what a command without arguments stands for.
type symbol struct {
	text   string
	class  doc.MathClass
	limits bool // in a display, its scripts stand over and under it
}

// symbolLists has entries of the form sign:name:name. A name alone stands for itself, and a sign alone has no command.
var symbolLists = []struct {
	like    symbol
	entries string
}{
	{symbol{class: doc.Ordinary}, `
		α:alpha β:beta γ:gamma δ:delta ϵ:epsilon ε:varepsilon ζ:zeta η:eta θ:theta ϑ:vartheta ι:iota κ:kappa ϰ:varkappa λ:lambda μ:mu
		ν:nu ξ:xi ο:omicron π:pi ϖ:varpi ρ:rho ϱ:varrho σ:sigma ς:varsigma τ:tau υ:upsilon ϕ:phi φ:varphi χ:chi ψ:psi ω:omega
		Γ:Gamma Δ:Delta Θ:Theta Λ:Lambda Ξ:Xi Π:Pi Σ:Sigma Υ:Upsilon Φ:Phi Ψ:Psi Ω:Omega
		ℕ:N ℤ:Z ℚ:Q ℝ:R ℂ:C ℵ:aleph ℶ:beth ℓ:ell ℏ:hbar ℘:wp ℜ:Re ℑ:Im 𝚤:imath 𝚥:jmath
		∞:infty ∂:partial ∇:nabla ∀:forall ∃:exists ∄:nexists ¬:neg:lnot ∅:emptyset:varnothing ∁:complement ⊤:top ⊥:bot ′:prime
		∠:angle ∡:measuredangle ∢:sphericalangle △:triangle:bigtriangleup ▽:triangledown □:square:Box ■:blacksquare ◊:lozenge:Diamond
		°:degree:textdegree ✓:checkmark ♣:clubsuit ♢:diamondsuit ♡:heartsuit ♠:spadesuit ♭:flat ♮:natural ♯:sharp ★:bigstar √:surd
		⋮:vdots |:vert ‖:Vert:| \:backslash %:% $:$ &:& #:# _:_ €:euro £:pounds §:S ‰:permil`},
	{symbol{class: doc.Inner}, `…:ldots:dotsc:dotso ⋯:cdots:dotsb:dotsm:dotsi ⋱:ddots`},
	{symbol{class: doc.Binary}, `
		+ − ±:pm ∓:mp ×:times ÷:div ⋅:cdot:centerdot ∗:ast ⋆:star ∘:circ ∙:bullet ⊕:oplus ⊖:ominus ⊗:otimes ⊘:oslash ⊙:odot
		∩:cap ∪:cup ⊎:uplus ⊓:sqcap ⊔:sqcup ∧:wedge:land ∨:vee:lor ⊻:veebar ⊼:barwedge ∖:setminus:smallsetminus ≀:wr ⋄:diamond
		◁:triangleleft ▷:triangleright †:dagger ‡:ddagger ⨿:amalg ⊞:boxplus ⊠:boxtimes ⋉:ltimes ⋊:rtimes ∔:dotplus mod:bmod`},
	{symbol{class: doc.Relation}, `
		= <:lt >:gt ≠:ne:neq ≤:le:leq ≥:ge:geq ⩽:leqslant ⩾:geqslant ≦:leqq ≧:geqq ≪:ll ≫:gg ≮:nless ≯:ngtr ≰:nleq ≱:ngeq ≲:lesssim ≳:gtrsim
		≡:equiv ≢:nequiv ≈:approx ∼:sim ≁:nsim ≃:simeq ≅:cong ≇:ncong ≍:asymp ≐:doteq ≜:triangleq ≙:corresponds ≔:coloneqq ∝:propto
		≺:prec ≻:succ ⪯:preceq ⪰:succeq ∈:in ∉:notin ∋:ni:owns ⊂:subset ⊃:supset ⊆:subseteq ⊇:supseteq ⊊:subsetneq ⊋:supsetneq
		⊈:nsubseteq ⊉:nsupseteq ⊑:sqsubseteq ⊒:sqsupseteq ⊲:lhd ⊳:rhd ⊴:unlhd:trianglelefteq ⊵:unrhd ∣:mid ∤:nmid ∥:parallel ∦:nparallel
		⟂:perp ⊢:vdash ⊣:dashv ⊨:models:vDash ⌢:frown ⌣:smile ⋈:bowtie ∴:therefore ∵:because
		→:to:rightarrow ←:gets:leftarrow ↔:leftrightarrow ⇒:Rightarrow ⇐:Leftarrow ⇔:Leftrightarrow ↦:mapsto ⟼:longmapsto
		⟶:longrightarrow ⟵:longleftarrow ⟷:longleftrightarrow ⟹:Longrightarrow ⟸:Longleftarrow ⟺:Longleftrightarrow
		↑:uparrow ↓:downarrow ↕:updownarrow ⇑:Uparrow ⇓:Downarrow ⇕:Updownarrow ↗:nearrow ↘:searrow ↙:swarrow ↖:nwarrow
		↪:hookrightarrow ↩:hookleftarrow ↠:twoheadrightarrow ⇝:leadsto:rightsquigarrow ⇌:rightleftharpoons ⇄:rightleftarrows
		↛:nrightarrow ⇏:nRightarrow ⇎:nLeftrightarrow ↻:circlearrowright ↺:circlearrowleft`},
	{symbol{class: doc.Opening}, `( [:lbrack {:{:lbrace ⟨:langle ⌊:lfloor ⌈:lceil ⟦:llbracket |:lvert ‖:lVert`},
	{symbol{class: doc.Closing}, `) ! ? ]:rbrack }:}:rbrace ⟩:rangle ⌋:rfloor ⌉:rceil ⟧:rrbracket |:rvert ‖:rVert`},
	{symbol{class: doc.Punctuation}, `, ;`},
	{symbol{class: doc.Operator}, `
		∫:int ∬:iint ∭:iiint ∮:oint sin cos tan cot sec csc arcsin arccos arctan arccot sinh cosh tanh coth
		exp log ln lg arg deg dim hom ker sgn`},
	{symbol{class: doc.Operator, limits: true}, `
		∑:sum ∏:prod ∐:coprod ⋃:bigcup ⋂:bigcap ⋁:bigvee ⋀:bigwedge ⨁:bigoplus ⨂:bigotimes ⨀:bigodot ⨆:bigsqcup ⨄:biguplus
		lim max min sup inf det gcd lcm Pr`},
}

type symbolTable struct {
	commands   map[string]symbol // without the backslash
	characters map[rune]symbol
}

var symbols = sync.OnceValue(func() symbolTable {
	table := symbolTable{
		commands: map[string]symbol{
			"colon":  {text: ":", class: doc.Punctuation},
			"limsup": {"lim\u00a0sup", doc.Operator, true},
			"liminf": {"lim\u00a0inf", doc.Operator, true},
		},
		characters: map[rune]symbol{':': {text: ":", class: doc.Relation}},
	}
	for _, list := range symbolLists {
		for entry := range strings.FieldsSeq(list.entries) {
			names := strings.Split(entry, ":")
			s := list.like
			s.text = names[0]
			first, _ := utf8.DecodeRuneInString(s.text)
			if _, known := table.characters[first]; !known && !isLetter(first) {
				table.characters[first] = s
			}
			if len(names) > 1 || !isLetter(first) {
				names = names[1:]
			}
			for _, name := range names {
				table.commands[name] = s
			}
		}
	}
	return table
})
