# Lists faults to plant in the RTL, one a line: file, line number and the faulty line, with tabs between them.

function plant(start, size, replacement) {
    printf "%s\t%d\t%s\n", name, FNR, substr(code, 1, start - 1) replacement substr(code, start + size)
}

function each(pattern, replacement, from, found) {
    for (from = 0; match(substr(code, from + 1), pattern); from += RSTART + RLENGTH - 1) {
        found = substr(code, from + RSTART, RLENGTH)
        plant(from + RSTART, RLENGTH, replacement == "next" ? one_off(found) : replacement)
    }
}

function one_off(literal, part) {
    split(literal, part, "'d")
    return part[1] "'d" (part[2] + 1) % 2 ^ part[1]
}

{
    name = FILENAME
    sub(/.*\//, "", name)
    code = $0
    sub(/ *\/\/.*/, "", code)
}

code ~ /^ *(input|output|parameter|for) / || code ~ /: +gun_levels|^ +[A-Za-z0-9]+ += 3'd[0-9],?$/ { next }
in_reset && code ~ /end else/ { in_reset = 0 }
in_reset { plant(1, length(code), ""); next }
code ~ /if \(!rst_ni\) begin/ { in_reset = 1; next }

{
    each(" == ", " != ")
    each(" != ", " == ")
    each(" >= ", " > ")
    each(" < ", " <= ")
    each(" && ", " || ")
    each("[0-9]+'d[0-9]+", "next")
}
