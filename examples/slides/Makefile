# Makes slides.pdf. If rectree is not installed: make RECTREE=../../build/rectree
RECTREE ?= rectree
LATEX = pdflatex -interaction=nonstopmode -halt-on-error
FIGURES = leap.pdf steps.pdf strict.pdf both.pdf

# Beamer needs a second run to count its frames.
slides.pdf: slides.tex $(FIGURES)
	$(LATEX) $<
	$(LATEX) $<

leap.pdf: Makefile
	$(RECTREE) animate 4 --depth 1 --page beamer -o $@

steps.pdf: Makefile
	$(RECTREE) animate 3 --page beamer -o $@

strict.pdf: Makefile
	$(RECTREE) tree strict 2 --page beamer -o $@

both.pdf: Makefile
	$(RECTREE) compare simple strict 3 --page beamer -o $@

clean:
	rm -f $(FIGURES) $(addprefix slides.,pdf aux log nav out snm toc)

.PHONY: clean
