"""The browser as a host, under Pyodide. Each module here has a counterpart in page/, which does the browser's side."""
