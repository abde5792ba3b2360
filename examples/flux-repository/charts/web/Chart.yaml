apiVersion: v2
name: web
description: A web server with a Service and an Ingress
version: 1.0.0
