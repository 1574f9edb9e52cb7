thumbcade_add_library(core FOLDERS .)
