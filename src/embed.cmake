# Writes the file `input` as the C source `output`, which defines the rt_embedded `symbol`.
file(READ ${input} hex HEX)
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE ${output}
  "#include \"base/embedded.h\"\n"
  "static const unsigned char bytes[] = {${bytes}0};\n"
  "const rt_embedded ${symbol} = {(const char *)bytes, sizeof bytes - 1};\n")
