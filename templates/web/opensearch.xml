{% load static %}<?xml version="1.0" encoding="UTF-8"?>
<OpenSearchDescription xmlns="http://a9.com/-/spec/opensearch/1.1/">
  <ShortName>topk</ShortName>
  <Description>Ask for a top ten, get the table.</Description>
  <InputEncoding>UTF-8</InputEncoding>
  <Image type="image/svg+xml">{{ origin }}{% static 'topk/icon.svg' %}</Image>
  <Url type="text/html" method="get" template="{{ origin }}{% url 'search' %}?q={searchTerms}"/>
  <Url type="application/x-suggestions+json" method="get" template="{{ origin }}{% url 'suggest' %}?q={searchTerms}"/>
</OpenSearchDescription>
