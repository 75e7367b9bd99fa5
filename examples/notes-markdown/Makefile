# Makes note.md and its figures. If rectree is not installed: make RECTREE=../../build/rectree
RECTREE ?= rectree
FIGURES = tree.svg moment.svg
PARTS = moves.part fib.part

# Markdown cannot include a file, so each line "@include NAME" is replaced by that file,
# whose heading becomes a subheading.
note.md: source.md $(PARTS) $(FIGURES)
	awk '$$1 != "@include" { print; next } \
	     { while ((getline line < $$2) > 0) { sub(/^# /, "### ", line); print line } }' $< > $@

tree.svg: Makefile
	$(RECTREE) tree 3 -o $@

moment.svg: Makefile
	$(RECTREE) tree 3 --at 5 -o $@

moves.part: Makefile
	$(RECTREE) moves 3 -f md -o $@

fib.part: Makefile
	$(RECTREE) tree fib 4 -f mmd -o $@

clean:
	rm -f note.md $(FIGURES) $(PARTS)

.PHONY: clean
.DELETE_ON_ERROR:
