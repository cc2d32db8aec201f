"""What the commands do through the HTTP API, on a remote server or an embedded one."""
