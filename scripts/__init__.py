"""Tools that rebuild the generated resources and measure the product."""
