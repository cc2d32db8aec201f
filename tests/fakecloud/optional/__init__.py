"""Services that few clouds run. `make test-schemas` checks what is sent to them."""
