"""Cards, hands, views and deals in the packed form that kernels work on."""
