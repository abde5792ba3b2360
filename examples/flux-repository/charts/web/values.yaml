# The server's image, with its tag.
image: ''
# The name under which it is reached.
host: ''
replicas: 1
port: 8080
# A claim to mount at /data.
claim: ''
