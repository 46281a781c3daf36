// Starts Swagger UI. FastAPI's own page uses an inline script, which the content security policy blocks.
"use strict";

SwaggerUIBundle({ url: "openapi.json", dom_id: "#swagger-ui", deepLinking: true, validatorUrl: null });
