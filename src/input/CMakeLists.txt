thumbcade_add_library(recogniser FOLDERS recogniser LINK thumbcade_core)
thumbcade_add_module(input Thumbcade.Input FOLDERS . LINK thumbcade_recogniser)
