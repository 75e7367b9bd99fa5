# Makes note.pdf. If rectree is not installed: make RECTREE=../../build/rectree
RECTREE ?= rectree
LATEX = pdflatex -interaction=nonstopmode -halt-on-error
PARTS = code.pdf tree.tex moves.tex timeline.pdf both.pdf

# The second run fills in the figures' numbers.
note.pdf: note.tex $(PARTS)
	$(LATEX) $<
	$(LATEX) $<

code.pdf: Makefile
	$(RECTREE) tree 3 --label code --depth 2 --page 170x100mm --title '' --no-legend -o $@

tree.tex: Makefile
	$(RECTREE) tree 3 --page 170x88mm --title '' -o $@

moves.tex: Makefile
	$(RECTREE) moves 3 -o $@

timeline.pdf: Makefile
	$(RECTREE) tree 4 --timeline --page 170x110mm --title '' -o $@

both.pdf: Makefile
	$(RECTREE) compare simple strict 3 --page a4 -o $@

clean:
	rm -f $(PARTS) $(addprefix note.,pdf aux log)

.PHONY: clean
