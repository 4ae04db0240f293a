# Every connection of the cluster needs this one key. docs/research.md has the commands.
distributed:
  comm:
    require-encryption: true
    tls:
      ca-file: cluster.crt
      scheduler: &key { cert: cluster.crt, key: cluster.key }
      worker: *key
      client: *key
  # Dask's web pages ask for no key, so none is served.
  scheduler: { http: { routes: [] } }
  worker: { http: { routes: [] } }
