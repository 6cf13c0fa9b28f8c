benches += {}
