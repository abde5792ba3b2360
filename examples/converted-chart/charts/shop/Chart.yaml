apiVersion: v2
name: shop
description: A web shop, with a Job that migrates its database.
version: 1.4.0
appVersion: "1.27.5"
