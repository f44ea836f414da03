"""Train a large multi-task teacher, label corpora with it, and train the compact student."""
