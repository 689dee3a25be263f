"""The kit that the top-down places share: view, walker, props and darkness."""
