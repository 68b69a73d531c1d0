# Prints lines of a part, a figure, an input's number and a value as a Markdown table, an input to a column.
BEGIN { FS = "\t" }

!(($1, $2) in rowOf) {
  rowOf[$1, $2] = ++rows
  put(rows, 1, $1 == lastPart ? "" : $1)
  put(rows, 2, $2)
  lastPart = $1
}
{ put(rowOf[$1, $2], 2 + $3, $4) }

END {
  for (row = 1; row <= rows; row++) {
    for (column = 1; column <= 2 + inputs; column++) {
      printf "| %" (column <= 2 ? "-" : "") width[column] "s ", cell[row, column]
    }
    print "|"
    if (row == 1) rule()
  }
}

function put(row, column, text) {
  cell[row, column] = text
  if (length(text) > width[column]) width[column] = length(text)
}

function rule(    column, dashes) {
  for (column = 1; column <= 2 + inputs; column++) {
    dashes = sprintf("%" (width[column] + 1) "s", "")
    gsub(/ /, "-", dashes)
    printf "|%s%s", dashes, column <= 2 ? "-" : ":"
  }
  print "|"
}
