thumbcade_add_module(shell Thumbcade.Shell)
